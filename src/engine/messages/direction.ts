export type TextDirection = 'ltr' | 'rtl';

/** The Unicode blocks of right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** `rtl` if `text` has any right-to-left character. */
export const getTextDirection = (text: string): TextDirection => (RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr');
