// Events in the server-sent format, as each viewer may see them.
import type { Schemas } from '../../contract/schemas.js';
import { getCurrentTiles } from '../../engine/game/after-word.js';
import type { MoveChange } from '../../engine/game/changes.js';
import { getContext } from '../../engine/game/context.js';
import { getHintStatus } from '../../engine/game/hints.js';
import { computeProgress } from '../../engine/game/progress.js';
import { getRemainingLimits } from '../../engine/game/solo-limits.js';
import { summarizePlayer } from '../../engine/game/standings.js';
import { getResult, type Game, type Player } from '../../engine/game/state.js';
import { createSelectionView } from '../../engine/game/view.js';
import { toMessageFields, type Translator } from '../../engine/messages/translator.js';
import { translateMessages } from '../localization.js';
import type { LoadedGame } from '../repositories/loader.js';
import type { MergedJson } from '../serialization.js';

type GameEvent = Schemas['GameEvent'];
export type BoardEventType = Extract<GameEvent, { board: unknown }>['type'];
type PlayerEventType = Extract<GameEvent, { player: unknown }>['type'];

export type Chunk = string | Uint8Array;

export interface Viewer {
  /** Undefined for a spectator. */
  readonly player: string | undefined;
  readonly translator: Translator;
}

/** Gives what to write to a viewer's stream. */
export type EventEncoder = (viewer: Viewer) => readonly Chunk[];

const formatHead = (type: GameEvent['type'], version: number): string => `id: ${version}\nevent: ${type}\ndata: `;

/** For an event that is the same for every viewer. */
export function encodeEvent(event: GameEvent, version: number): EventEncoder {
  const chunks = [`${formatHead(event.type, version)}${JSON.stringify(event)}\n\n`];
  return () => chunks;
}

export function encodeBoardEvent(
  type: BoardEventType,
  version: number,
  getBoard: (player?: string) => MergedJson,
): EventEncoder {
  return ({ player, translator }) => [
    `${formatHead(type, version)}{"type":"${type}","board":`,
    ...translateMessages(getBoard(player), translator).toChunks(),
    '}\n\n',
  ];
}

export function encodePlayerEvent(
  type: PlayerEventType,
  player: Player,
  { game, version, now }: LoadedGame,
): EventEncoder {
  return encodeEvent({ type, player: summarizePlayer(game, player, now) }, version);
}

/** Rivals get the event only if the move changes the mover's score or word count. `puzzle` is an attempt's new standing. */
export function encodeMovedEvent(
  move: MoveChange,
  before: Game,
  after: LoadedGame,
  puzzle?: Schemas['Standing'],
): EventEncoder {
  const { game, version, dictionary, now } = after;
  const { selection, message, found } = move;
  const mover = game.players.find(({ id }) => id === move.player)!;
  const player = summarizePlayer(game, mover, now);
  const context = getContext(game.setup, dictionary);
  const result = getResult(game, mover.id);
  const remaining = getRemainingLimits({ ...result, endsAt: game.clock.endsAt }, context.rules);
  const own = {
    selection: createSelectionView(game, context, selection),
    found,
    ...(move.changedBoard && {
      ...getCurrentTiles(game, context),
      progress: computeProgress(game, result.words, context),
    }),
    ...remaining,
    ...getHintStatus(result, context.rules),
    puzzle,
  };
  const forMover: EventEncoder = (viewer) =>
    encodeEvent(
      { type: 'moved', player, own: { ...own, ...toMessageFields(message, viewer.translator) } },
      version,
    )(viewer);
  if (!game.setup.multiplayer) return forMover;
  const isPublic = found !== undefined || move.score !== getResult(before, mover.id).score;
  const forRivals = isPublic ? encodeEvent({ type: 'moved', player }, version) : () => [];
  return (viewer) => (viewer.player === mover.id ? forMover : forRivals)(viewer);
}
