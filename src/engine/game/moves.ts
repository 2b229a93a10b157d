// What a path, a typed word or a click does to a round.
import { getPathLetters, type Path } from '../board/board.js';
import { checkOnBoard, checkPathOnBoard } from '../board/validation.js';
import { formatWord } from '../dictionary/hangul.js';
import { createInvalidOptionError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { applyClick } from '../rules/selection.js';
import type { Solution } from '../solver/solve.js';
import { omitUndefinedFields } from '../validation.js';
import { hasNoWords, getCurrentTiles, checkRevision, type BoardChangeQuery } from './after-word.js';
import type { Change, MoveChange } from './changes.js';
import { getElapsedMs, type EndReason } from './clock.js';
import type { Move } from './commands.js';
import { applyRequestedSpelling, getBoardWithRules, type GameContext } from './context.js';
import { createEndChanges, findEarlyEndReason } from './early-end.js';
import { judgePath, judgeWord, type JudgedWord, type Verdict } from './judge.js';
import { checkHumanPlayer } from './party.js';
import { hasSoloLimits, findExhaustedLimit, getRemainingLimits, computeLimitUsage } from './solo-limits.js';
import {
  getCurrentBoard,
  getResult,
  SOLO_PLAYER,
  type ChangedBoard,
  type FoundWord,
  type Game,
  type Result,
} from './state.js';

export interface CommandEffects {
  /** What `applyChange` needs to get from the old game to the new one. */
  readonly changes: readonly Change[];
  /** Present if a word was submitted. */
  readonly verdict?: Verdict;
}

/** A move that submits no word has only a new `selection`. */
type JudgedMove = { readonly result: Result } & (JudgedWord | { readonly selection: Path });

export type BoardChanger = (query: BoardChangeQuery) => ChangedBoard;

function createBoardChangeQuery(
  { setup, deal, changedBoard }: Game,
  { words }: Result,
  { word, path }: Solution,
): BoardChangeQuery {
  return { setup, deal, changedBoard, path, found: [...words.map((found) => found.word), word] };
}

function recordWord(
  game: Game,
  { result, ...judgedWord }: JudgedMove & JudgedWord,
  context: GameContext,
  now: number,
  changeBoard: BoardChanger,
): CommandEffects {
  const { rules } = context;
  const { solution } = judgedWord;
  const { score, messageCode, messageParams } = judgedWord.verdict;
  const message = { code: messageCode, params: messageParams };
  let { verdict } = judgedWord;
  let { clock } = game;
  let moved: MoveChange = { type: 'moved', player: result.player, score, selection: [], message };
  let endReason: EndReason | undefined;
  if (hasSoloLimits(rules)) {
    const usage = computeLimitUsage(verdict, result, clock, rules, now);
    if (usage.endsAt !== undefined) clock = { ...clock, endsAt: usage.endsAt };
    moved = { ...moved, ...usage };
    verdict = { ...verdict, ...getRemainingLimits({ ...result, ...usage, endsAt: clock.endsAt }, rules) };
    endReason = findExhaustedLimit(usage, rules, now);
  }
  if (solution) {
    const found: FoundWord = omitUndefinedFields({
      at: getElapsedMs(clock, now),
      ...applyRequestedSpelling(solution, game.setup, context),
    });
    moved = { ...moved, found };
    if (rules.afterWord !== 'keep') {
      const changedBoard = changeBoard(createBoardChangeQuery(game, result, solution));
      // The revealed cells no longer hold their words.
      moved = {
        ...moved,
        changedBoard,
        ...(result.hints && { hints: result.hints.map((hint) => ({ ...hint, cells: [] })) }),
      };
      if (hasNoWords(changedBoard.remaining)) endReason = 'no-words';
    } else if (!found.bonus) {
      endReason = findEarlyEndReason(game, context, result.player) ?? endReason;
    }
  }
  const currentTiles = getCurrentTiles(
    { deal: game.deal, changedBoard: moved.changedBoard ?? game.changedBoard },
    context,
  );
  if (currentTiles) verdict = { ...verdict, ...currentTiles };
  return { changes: [moved, ...createEndChanges({ clock }, endReason, now)], verdict };
}

function judgeMove(game: Game, move: Move, context: GameContext): JudgedMove {
  const { player = SOLO_PLAYER.id } = move;
  checkHumanPlayer(game, player);
  checkRevision(game, move.revision);
  const [board, result] = [getBoardWithRules(game, context), getResult(game, player)];
  if (move.type === 'word') return { result, ...judgeWord(board, move.word, result, context) };
  if (move.type === 'path') {
    checkPathOnBoard(board, move.path);
    return { result, ...judgePath(board, move.path, result, context, move.word) };
  }
  if (move.cell) checkOnBoard(board, move.cell, '/cell');
  const { selection, submitted } = applyClick(context.rules.clicks, result.selection, move.cell, board);
  if (submitted) return { result, ...judgePath(board, submitted, result, context) };
  if (selection.length > LIMITS.pathCells)
    throw createInvalidOptionError(
      '/cell',
      `The selection would have ${selection.length} cells (limit: ${LIMITS.pathCells}).`,
    );
  return { result, selection };
}

/** What `decideMove` would pass to its `changeBoard`, if anything. The round must be under way. */
export function getBoardChangeQuery(game: Game, move: Move, context: GameContext): BoardChangeQuery | undefined {
  if (context.rules.afterWord === 'keep') return undefined;
  const judged = judgeMove(game, move, context);
  return 'solution' in judged && judged.solution
    ? createBoardChangeQuery(game, judged.result, judged.solution)
    : undefined;
}

/** The round must be under way. */
export function decideMove(
  game: Game,
  move: Move,
  context: GameContext,
  now: number,
  changeBoard: BoardChanger,
): CommandEffects {
  const judged = judgeMove(game, move, context);
  if ('verdict' in judged) return recordWord(game, judged, context, now, changeBoard);
  const { result, selection } = judged;
  if (selection === result.selection) return { changes: [] };
  const message = {
    code: 'game.selection',
    params: { word: formatWord(getPathLetters(getCurrentBoard(game), selection)) },
  };
  return { changes: [{ type: 'moved', player: result.player, score: result.score, selection, message }] };
}
