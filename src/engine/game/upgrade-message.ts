// Stored games of formats 1 and 2 hold a player's message as English text.
import type { Message, MessageParams } from '../messages/message.js';

/** The text of those formats, which no edit of a catalog may change. A group's name is that of its parameter. */
const PATTERNS: readonly (readonly [code: string, pattern: RegExp, params?: MessageParams])[] = [
  ['game.new', /^New Game$/],
  ['game.accepted', /^\+ (?<points>\d+) points for (?<word>\S+)$/],
  ['game.bonus', /^(?<word>\S+) is a bonus word$/],
  ['game.penalty', /^-(?<points>\d+) points for invalid word$/],
  ['game.not-adjacent', /^Each letter must touch the one before$/, { adjacency: 'all' }],
  ['game.not-adjacent', /^Each letter must touch the one before, and not by a corner$/, { adjacency: 'orthogonal' }],
  ['game.not-adjacent', /^Each letter must touch the one before, in a straight line$/, { adjacency: 'line' }],
  ['game.reuses-cell', /^A cell can be used only once in a word$/],
  ['game.blocked-cell', /^A word cannot use a blocked cell$/],
  ['game.not-on-board', /^(?<word>.+) is not on the board$/s],
  ['game.too-short', /^(?<word>\S+) is too short: words have at least (?<minLength>\d+) letters$/],
  ['game.too-long', /^(?<word>\S+) is too long: words have at most (?<maxLength>\d+) letters$/],
  ['game.not-a-word', /^(?<word>\S+) is not in the dictionary$/],
  ['game.already-found', /^(?<word>\S+) is already found$/],
  ['game.wrong-cells', /^(?<word>\S+) is a word to find, but on other cells$/],
  ['game.banned', /^(?<word>\S+) no longer counts$/],
  ['game.hint', /^Here is a hint$/],
  ['game.hint-cost', /^-(?<points>\d+) points for a hint$/],
];

/** Any other text is the word so far, which is shown as it is. */
export function upgradeMessage(message: string | Message): Message {
  if (typeof message !== 'string') return message;
  for (const [code, pattern, params] of PATTERNS) {
    const match = pattern.exec(message);
    if (!match) continue;
    const groups = Object.entries(match.groups ?? {}).map(([name, text]) => [
      name,
      name === 'word' ? text : Number(text),
    ]);
    return groups.length > 0
      ? { code, params: Object.fromEntries(groups) as MessageParams }
      : { code, ...(params && { params }) };
  }
  return { code: 'game.selection', params: { word: message } };
}
