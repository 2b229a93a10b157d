// Views are built field by field from what the viewer may see, so that nothing new in a game can leak by default.
import { getPathLetters, type Bonus, type Path, type Tiles } from '../board/board.js';
import { checkDictionary, type Dictionary } from '../dictionary/dictionary.js';
import type { Language, LanguageOptions } from '../dictionary/language.js';
import { normalizePhrase } from '../dictionary/phrases.js';
import type { WordEntry } from '../dictionary/word-graph.js';
import { ENGLISH } from '../messages/english.js';
import type { MessageFields } from '../messages/message.js';
import { toMessageFields } from '../messages/translator.js';
import { needsPointsPreview, computePathPoints } from '../rules/ruled-board.js';
import type { Rules } from '../rules/rules.js';
import type { Values } from '../rules/scoring.js';
import { getTileValues } from '../rules/values.js';
import { stringSchema, validate, optional } from '../validation.js';
import { acceptsBonusWords } from './bonus-phase.js';
import { formatIsoTime } from './calendar.js';
import { validateTimestamp, getClockAt, getInitialSeconds, type EndReason, type Status } from './clock.js';
import { getBoardWithRules, checkDictionaryMatches, getContext, type GameContext } from './context.js';
import { getHintStatus, type HintStatus } from './hints.js';
import type { RemainingLimits } from './judge.js';
import { computeProgress, type Progress } from './progress.js';
import { createShareCode } from './share-code.js';
import { hasSoloLimits, getRemainingLimits } from './solo-limits.js';
import {
  rankPlayers,
  getRoundScores,
  addPlayerWords,
  summarizePlayer,
  type PlayerSummary,
  type FinalScores,
  type RankedPlayerWithWords,
} from './standings.js';
import {
  createEmptyResult,
  getCurrentBoard,
  getResult,
  getRevision,
  SOLO_PLAYER,
  type FoundWord,
  type Game,
  type Result,
  type RoundScores,
} from './state.js';
import { checkGame } from './upgrade.js';

export type WordBankEntry = Pick<WordEntry, 'word' | 'display'>;

/** The fields that are the same for every viewer. Those that reveal the letters are null until the start. */
export interface SharedView {
  readonly status: Status;
  readonly round: number;
  readonly rows: number;
  readonly cols: number;
  readonly tiles: Tiles | null;
  readonly bonuses: readonly Bonus[] | null;
  /** What each tile is worth. Null if only a word's length counts. */
  readonly values: Values | null;
  /** Under the rule `afterWord`: how many words have changed the tiles in this round. */
  readonly revision?: number;
  /** Under the rule `wordBank`, from the start: the `requiredWords`. */
  readonly wordBank?: readonly WordBankEntry[];
  readonly rules: Rules;
  readonly dictionary: string;
  readonly language: Required<LanguageOptions> & { readonly letterUnit?: 'code-point' };
  readonly seed: string | null;
  readonly shareCode: string | null;
  readonly timeLimit: number | null;
  /** Times are in ISO 8601. */
  readonly startedAt: string | null;
  readonly endsAt: string | null;
  readonly endedAt: string | null;
  readonly endReason: EndReason | null;
  /** Present while an attempt that has ended still accepts bonus words. */
  readonly acceptsBonusWords?: true;
  /** Only in a multiplayer game. */
  readonly players?: readonly (PlayerSummary | RankedPlayerWithWords)[];
  /** Only in a multiplayer game: the rounds that were played to their end, oldest first. */
  readonly rounds?: readonly RoundScores[];
}

export interface Selection {
  readonly path: Path;
  readonly word: string;
  /** What it would score, where there are letter values or bonuses. */
  readonly points?: number;
}

/** The fields that depend on the viewer. */
export interface OwnView extends MessageFields, Omit<RemainingLimits, 'endsAt'>, HintStatus {
  readonly score: number;
  readonly words: readonly FoundWord[];
  readonly selection: Selection;
  readonly progress: Progress | null;
}

export interface GameView extends SharedView, OwnView {}

const playerSchema = optional(stringSchema);

/** Validates the arguments that all view functions share, and returns the game in the current format. */
export function validateViewArguments(stored: Game, dictionary: Dictionary, playerId: string | undefined): Game {
  const game = checkGame(stored);
  checkDictionaryMatches(game, checkDictionary(dictionary));
  validate(playerSchema, playerId, '/player');
  return game;
}

/** A solo game has one player. In a multiplayer game, anyone who is not a player is a spectator, with no result. */
export function getViewerResult(game: Game, playerId: string | undefined): Result {
  if (!game.setup.multiplayer) return getResult(game, SOLO_PLAYER.id);
  return playerId === undefined ? createEmptyResult('') : getResult(game, playerId);
}

const formatOptionalTime = (time: number | undefined): string | null =>
  time === undefined ? null : formatIsoTime(time);

/** Whether views of the game show its final standings. */
export function hasStandings({ setup, clock }: Game, now: number): boolean {
  return setup.multiplayer === true && getClockAt(clock, now).status === 'ended';
}

function getMultiplayerFields(
  game: Game,
  now: number,
  ranking: FinalScores | undefined,
): Pick<SharedView, 'players' | 'rounds'> {
  const { players, earlierRounds = [] } = game;
  const finals = new Map(ranking?.players.map((final) => [final.playerId, final]));
  return {
    players: players.map((player) => finals.get(player.id) ?? summarizePlayer(game, player, now)),
    rounds: ranking ? [...earlierRounds, getRoundScores(game, ranking)] : earlierRounds,
  };
}

function listWordBank(requiredWords: readonly string[], language: Language): WordBankEntry[] {
  const spellings = new Map(requiredWords.map((text) => [normalizePhrase(text, language), text]));
  return [...spellings].map(([word, text]) =>
    text === word || text === language.lowerCase(word) ? { word } : { word, display: text },
  );
}

/** A game that `hasStandings` needs its `ranking`. The players' words, which can be many, are left to `addPlayerWords`. */
export function createSharedView(
  game: Game,
  { rules, language, base }: GameContext,
  now: number,
  ranking?: FinalScores,
): SharedView {
  const { setup, deal } = game;
  const [board, clock] = [getCurrentBoard(game), getClockAt(game.clock, now)];
  const started = clock.status !== 'waiting';
  // The share code of a cover lists words that no solver could tell from the others.
  const isOpen = setup.sealed || (setup.multiplayer && rules.cover) ? clock.status === 'ended' : started;
  return {
    status: clock.status,
    round: game.round,
    rows: deal.rows,
    cols: deal.cols,
    tiles: started ? board.tiles : null,
    bonuses: started ? (board.bonuses ?? []) : null,
    values: (started ? getTileValues(board, rules.scoring, base) : undefined) ?? null,
    ...(rules.afterWord !== 'keep' && { revision: getRevision(game) }),
    ...(rules.wordBank && started && setup.requiredWords && { wordBank: listWordBank(setup.requiredWords, language) }),
    rules,
    dictionary: setup.dictionary,
    language: {
      locale: language.locale,
      foldAccents: language.foldAccents,
      ...(language.letterUnit === 'code-point' && { letterUnit: language.letterUnit }),
    },
    seed: isOpen ? deal.seed : null,
    shareCode: isOpen ? createShareCode(deal, setup) : null,
    timeLimit: getInitialSeconds(setup.timeLimit, rules) ?? null,
    startedAt: formatOptionalTime(clock.startedAt),
    endsAt: formatOptionalTime(clock.endsAt),
    endedAt: formatOptionalTime(clock.endedAt),
    endReason: clock.endReason ?? null,
    ...(acceptsBonusWords(game, now) && { acceptsBonusWords: true }),
    ...(setup.multiplayer && getMultiplayerFields(game, now, ranking)),
  };
}

export function createSelectionView(game: Game, context: GameContext, path: Path): Selection {
  const selection = { path, word: getPathLetters(getCurrentBoard(game), path) };
  const board = path.length > 0 && getBoardWithRules(game, context);
  return board && needsPointsPreview(board) ? { ...selection, points: computePathPoints(board, path) } : selection;
}

export function createOwnView(
  game: Game,
  context: GameContext,
  { status, players, acceptsBonusWords: isInBonusPhase }: SharedView,
  playerId?: string,
): OwnView {
  const result = getViewerResult(game, playerId);
  const { score, words, selection, message } = result;
  return {
    score: players?.find((player) => player.playerId === playerId)?.score ?? score,
    words,
    selection: createSelectionView(game, context, status === 'playing' || isInBonusPhase ? selection : []),
    ...toMessageFields(message, ENGLISH),
    progress: status === 'waiting' ? null : computeProgress(game, words, context),
    ...(hasSoloLimits(context.rules) && getRemainingLimits(result, context.rules)),
    ...getHintStatus(result, context.rules),
  };
}

/** A game as one viewer may see it. */
export function viewGame(stored: Game, dictionary: Dictionary, now: number, playerId?: string): GameView {
  const game = validateViewArguments(stored, dictionary, playerId);
  const context = getContext(game.setup, dictionary);
  const ranking = hasStandings(game, validateTimestamp(now)) ? rankPlayers(game, context.rules) : undefined;
  const shared = createSharedView(game, context, now, ranking);
  const view = { ...shared, ...createOwnView(game, context, shared, playerId) };
  return ranking ? { ...view, players: shared.players!.map((player) => addPlayerWords(game, ranking, player)) } : view;
}
