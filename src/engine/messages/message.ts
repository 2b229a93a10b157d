export type MessageParams = Readonly<Record<string, string | number>>;

/** What a player is told, in no language. `code` is a key of the catalogs in `src/locales`. */
export interface Message {
  readonly code: string;
  readonly params?: MessageParams;
}

/** A message as views, verdicts and errors carry it. */
export interface MessageFields {
  /** The text. It is English in the library. */
  readonly message: string;
  readonly messageCode: string;
  readonly messageParams: MessageParams;
}
