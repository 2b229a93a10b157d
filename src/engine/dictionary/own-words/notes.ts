export interface SourceText {
  /** The line number, from 1. */
  readonly line: number;
  readonly text: string;
}

/** Text that was left out of `words`. */
export interface SkippedTextNote extends SourceText {
  /**
   * `text-skipped` is for definitions, other columns, comments and totals. `not-a-word` is for an entry that has
   * digits or symbols, or more letters than `LIMITS.overrideLetters`.
   */
  readonly code: 'heading-skipped' | 'text-skipped' | 'duplicate-skipped' | 'not-a-word';
}

/** Text that has two readings. `line` and `text` are those of the first line concerned. */
export interface AmbiguityNote extends SourceText {
  readonly code: 'ambiguous';
  /** Whether the first line is a heading, whether spaces separate words, or which columns have the words. */
  readonly kind: 'heading' | 'phrase' | 'columns';
  /** The words that were taken, which are in `words`. */
  readonly reading: string[];
  /** The words that replace `reading` in the other reading. Empty for a heading. */
  readonly alternative: string[];
}

export type WordListNote = SkippedTextNote | AmbiguityNote;

export function createNote(code: SkippedTextNote['code'], { line, text }: SourceText): SkippedTextNote {
  return { code, line, text };
}
