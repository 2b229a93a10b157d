/** The locale of `available` for the language tag `requested`: itself, or else its language without the region. */
export function matchLocale(requested: string, available: readonly string[]): string | undefined {
  const subtags = requested.toLowerCase().split(/[-_]/);
  const findLocale = (tag: string): string | undefined => available.find((locale) => locale.toLowerCase() === tag);
  return findLocale(subtags.join('-')) ?? findLocale(subtags[0]!);
}
