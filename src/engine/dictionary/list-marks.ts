// The markers and comments of a list. The readers of dictionaries and of a user's own words share them.

/** Word's Symbol and Wingdings bullets are in the private use area. */
export const BULLET = '[•‣⁃∙▪-◿■□☐-☒★☆✓✔❖➢➤→①-⑳\\uf020-\\uf0ff]';
/** `1.`, `1)`, `(1)` or `1.º`, unless it starts a decimal number. */
export const ITEM_NUMBER = '[(（]?\\p{Nd}{1,7}(?:\\.?[ºª°][.)]?|[.)）．、]|\\.[-)])(?![\\p{Nd})-])';
const MARKER = `(?:${BULLET}|${ITEM_NUMBER}|[-*+·・–—](?=[ \\t\\u00a0]))`;
const LIST_MARK = new RegExp(`(^|\\t)[ \\u00a0]*${MARKER}[ \\u00a0]*(?:\\[[ xX]\\] +)?`, 'gmu');

/** Removes the bullets, numbers and check boxes at the start of a list's lines and columns. */
export const removeListMarkers = (text: string): string => text.replace(LIST_MARK, '$1');

/** A comment line, a Markdown fence or rule, or Excel's `sep=` line. */
const COMMENT_LINE = /^[ \t]*(?:#|\/\/|;|%|```|sep=.$|(?:[|:][ :]*)?---).*/;
/** The lookbehind rejects all but the first `#` after a quotation mark, which keeps the time linear. */
const TRAILING_COMMENT = /(?<=[ \t])(?=#|\/\/)(?<![ \t](?:#|\/\/)[^"\r\n]*?)[^"\r\n]*$/;
export const COMMENTS = new RegExp(`${COMMENT_LINE.source}|${TRAILING_COMMENT.source}`, 'gm');
