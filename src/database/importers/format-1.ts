// Turns a record of format 1, which was all arrays, into one of the current format as it is read.
import type { Path } from '../../engine/board/board.js';
import type { Change } from '../../engine/game/changes.js';
import { endClock, startClock, type Status } from '../../engine/game/clock.js';
import { createResetChange } from '../../engine/game/rounds.js';
import type { Game } from '../../engine/game/state.js';
import { upgradeMessage } from '../../engine/game/upgrade-message.js';
import {
  inferEndReason,
  upgradeDeal,
  upgradeGame,
  type DealFormat1,
  type GameFormat1,
} from '../../engine/game/upgrade.js';
import type { Solution } from '../../engine/solver/solve.js';
import { applyStoredChange, type StoredChange, type StoredGame } from '../stored-game.js';

/** A record of format 2. The first of a log has a snapshot, and each later one has the changes of one update. */
export interface GameRecord {
  readonly after?: string;
  /** The game before the changes. */
  readonly snapshot?: StoredGame;
  readonly changes?: readonly StoredChange[];
  /** When the game expires, after the changes. */
  readonly expiresAt?: number;
}

type Setup = GameFormat1['setup'];
/** Each cell is its row times 1000, plus its column. */
type Cells = readonly number[];
type Word = readonly [word: string, points: number, path: Cells, common: 0 | 1, display?: string];
type Deal = readonly [tiles: string, seed: string | null, possible: DealFormat1['possible']];
type Player = readonly [id: string, name: string, score: number, words: Word[], selection: Cells, message: string];

type Snapshot = readonly [
  hostId: string | null,
  version: number,
  setup: readonly [Setup['rules'], string, Setup['timeLimit'], string[], string[], boolean, Setup['target']?],
  deal: Deal,
  status: Status,
  endsAt: number | null,
  players: Player[],
];

type ChangeFormat1 =
  | readonly ['joined', id: string, name: string]
  | readonly ['started', at: number]
  | readonly ['moved', playerIndex: number, score: number, selection: Cells, message: string, found: Word | null]
  | readonly ['ended']
  | readonly ['reset', deal: Deal, at: number];

export type RecordFormat1 = readonly [
  format: 1,
  after: string,
  expiresAt: number,
  changes: readonly ChangeFormat1[],
  snapshot?: Snapshot,
];

/** A game expired this long after each record, which tells when the record was written. */
const LIFETIME = 24 * 60 * 60_000;

const readPath = (cells: Cells): Path => cells.map((cell) => ({ row: Math.floor(cell / 1000), col: cell % 1000 }));

function readWord([word, points, cells, common, display]: Word): Solution {
  return { word, points, path: readPath(cells), common: common === 1, ...(display !== undefined && { display }) };
}

function readDeal([tiles, seed, possible]: Deal): DealFormat1 {
  return { tiles: tiles.split('/').map((row) => row.split(',')), seed, possible };
}

function readSnapshot(
  [hostId, version, setup, deal, status, endsAt, players]: Snapshot,
  expiresAt: number,
): StoredGame {
  const [rules, dictionary, timeLimit, allowWords, banWords, multiplayer, target] = setup;
  const game = upgradeGame({
    setup: { rules, dictionary, timeLimit, allowWords, banWords, multiplayer, target },
    deal: readDeal(deal),
    status,
    endsAt,
    players: players.map(([id, name, score, words, selection, message]) => {
      return { id, name, score, words: words.map(readWord), selection: readPath(selection), message };
    }),
  });
  const startsNow = version === 0 && status === 'playing';
  const clock = startsNow ? startClock(expiresAt - LIFETIME, game.setup) : game.clock;
  return { game: { ...game, clock }, hostId: hostId ?? undefined, version, expiresAt };
}

function readChange(change: ChangeFormat1, game: Game, writtenAt: number): Change {
  switch (change[0]) {
    case 'joined':
      return { type: 'joined', player: { id: change[1], name: change[2] } };
    case 'started':
      return { type: 'started', clock: startClock(change[1], game.setup) };
    case 'moved': {
      const [type, playerIndex, score, selection, message, word] = change;
      const player = game.players[playerIndex]!.id;
      return {
        type,
        player,
        score,
        selection: readPath(selection),
        message: upgradeMessage(message),
        found: word ? readWord(word) : undefined,
      };
    }
    case 'ended':
      return { type: 'ended', clock: endClock(game.clock, writtenAt, inferEndReason(game)) };
    case 'reset':
      return createResetChange(game, { setup: game.setup, deal: upgradeDeal(readDeal(change[1])) }, change[2]);
  }
}

/** `known` is the game that the record follows, if that has been read. */
export function upgradeRecord(record: RecordFormat1, known: StoredGame | undefined): GameRecord {
  const [, after, expiresAt, oldChanges, oldSnapshot] = record;
  const snapshot = oldSnapshot && readSnapshot(oldSnapshot, expiresAt);
  let stored = known ?? snapshot!;
  const changes = oldChanges.map((old) => {
    const change = readChange(old, stored.game, expiresAt - LIFETIME);
    stored = applyStoredChange(stored, change, expiresAt);
    return change;
  });
  return { after, snapshot, changes, expiresAt };
}
