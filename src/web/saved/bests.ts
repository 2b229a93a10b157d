// Personal bests, one per kind of solo game. Only a board that the player has not seen before can set one.
import crc32 from 'crc-32/crc32.js';
import type { Tiles } from '../../engine/board/board.js';
import { parseShareCode } from '../../engine/game/share-code.js';
import type { Board } from '../api.js';
import { formatDuration } from '../formatting.js';
import { summarizeGame } from '../game-summary.js';
import { loadItem, loadGames, saveItem, type PersonalBest, type SavedGame, type GameSummary } from './storage.js';

const MAX_SEEN_BOARDS = 2000;

export const getRoundKey = (id: string, round: number): string => `${id} ${round}`;

/** Sorts the tiles first, so that a rotated or mirrored board has the same hash. */
const hashTiles = (tiles: Tiles): number => crc32.str(tiles.flat().sort().join());

function recordSeenTiles(tilesHash: number, source: string): void {
  const others = (loadItem('seen') ?? []).filter(([seenHash]) => seenHash !== tilesHash);
  saveItem('seen', [...others.slice(1 - MAX_SEEN_BOARDS), [tilesHash, source]]);
}

export function markTilesSolved(tiles: Tiles): void {
  recordSeenTiles(hashTiles(tiles), 'solver');
}

/** Records that this round has displayed its tiles. Returns whether it was the first round to display them. */
export function recordDeal({ id, round, tiles, status }: Board): boolean {
  const [tilesHash, roundKey] = [hashTiles(tiles!), getRoundKey(id, round)];
  const seenEntry = loadItem('seen')?.find(([seenHash]) => seenHash === tilesHash);
  if (!seenEntry) recordSeenTiles(tilesHash, roundKey);
  // An ended round reveals the solutions for any running game with the same tiles.
  else if (seenEntry[1] !== roundKey && status === 'ended') markTilesSolved(tiles!);
  return !seenEntry || seenEntry[1] === roundKey;
}

/** The names in the keys of stored bests. They are never displayed, and must not change with a catalog. */
const KEY_NAMES: Readonly<Record<string, string>> = {
  ...{ words: 'Time for words', refill: 'Refill', discipline: 'Discipline' },
  ...{ strikes: 'Three strikes', guesses: 'Thirty guesses' },
  ...{ orthogonal: 'no diagonals', wrap: 'edges touch', hex: 'hexagons', line: 'straight lines' },
};

function formatKindKey({ rules, rows, cols, dictionary, timer, adjacency }: GameSummary): string {
  const timerName = KEY_NAMES[timer] ?? (timer ? formatDuration(timer as number) : 'untimed');
  const parts = [
    rules[0]!.toUpperCase() + rules.slice(1),
    `${rows}×${cols}`,
    dictionary,
    timerName,
    KEY_NAMES[adjacency],
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Returns a key shared by games that differ only in their tiles. Ignores `familySafe`, which makes no game easier. */
export function getGameKind(board: Board): string {
  const { rules, allowWords, banWords, requiredWords = [] } = parseShareCode(board.shareCode!);
  const isPreset =
    typeof rules === 'string' || Object.keys(rules).every((rule) => ['extends', 'familySafe'].includes(rule));
  const isStandard = isPreset && allowWords.length + banWords.length + requiredWords.length === 0;
  const customRulesSuffix = isStandard
    ? ''
    : ` · ${crc32.str(JSON.stringify([{ ...board.rules, familySafe: undefined }, allowWords, banWords, requiredWords]))}`;
  return formatKindKey(summarizeGame(board)) + customRulesSuffix;
}

function getBestCandidates({ id, latest }: SavedGame, kind: string | undefined): PersonalBest[] {
  return kind !== undefined && latest?.kind === kind
    ? [{ score: latest.score, board: getRoundKey(id, latest.round) }]
    : [];
}

/** Saves the latest round's score if it beats the stored best. Call it when a round is over, for any reason. */
export function updatePersonalBest(game: SavedGame): void {
  const kind = game.latest?.kind;
  const [result] = getBestCandidates(game, kind);
  const bests = loadItem('bests') ?? {};
  if (result && result.score > (bests[kind!]?.score ?? 0)) saveItem('bests', { ...bests, [kind!]: result });
}

/** Includes unfinished games, with their current scores. */
export function getPersonalBest(kind: string): PersonalBest {
  const storedBest = loadItem('bests')?.[kind] ?? { score: 0, board: '' };
  const others = loadGames().flatMap((game) => getBestCandidates(game, kind));
  return others.reduce((best, other) => (other.score > best.score ? other : best), storedBest);
}
