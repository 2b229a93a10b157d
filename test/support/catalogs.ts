import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';

/** Each catalog by its locale. */
export const CATALOGS = Object.fromEntries(
  readdirSync('src/locales').map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(`src/locales/${file}`, 'utf8')),
  ]),
);

/** The literals and arguments of an ICU pattern, in all its branches. */
export function listElements(pattern) {
  const flatten = (elements) =>
    elements.flatMap((element) => [
      element,
      ...Object.values(element.options ?? {}).flatMap(({ value }) => flatten(value)),
    ]);
  return flatten(new IntlMessageFormat(pattern, 'en').getAst());
}

const LITERAL = 0;

function listCatalogWords(locale) {
  const literals = Object.values(CATALOGS[locale]).flatMap((pattern) =>
    listElements(pattern).flatMap(({ type, value }) => (type === LITERAL ? value : [])),
  );
  return new Set(
    literals
      .join(' ')
      .toLowerCase()
      .match(/\p{L}{2,}/gu),
  );
}

/** The words of `text` that the English catalog has, and that of `locale` has not. */
export function findEnglishWords(text, locale) {
  const [englishWords, ownWords] = [listCatalogWords('en'), listCatalogWords(locale)];
  const words = new Set(text.toLowerCase().match(/\p{L}{2,}/gu));
  return [...words].filter((word) => englishWords.has(word) && !ownWords.has(word));
}
