// Work that may be heavy. Each task runs the same on the main thread, within small limits, and on a worker.
// Answers become JSON here, since that is much of their cost.
import type { Schemas } from '../../contract/schemas.js';
import type { PuzzleCounts } from '../../database/repositories/statistics.js';
import type { Board } from '../../engine/board/board.js';
import type { Dictionary } from '../../engine/dictionary/dictionary.js';
import { WordgridError } from '../../engine/errors.js';
import { changeBoard, type BoardChangeQuery } from '../../engine/game/after-word.js';
import { computeHintsForQuery, computeSolutionsForQuery, type AnswerQuery } from '../../engine/game/answers.js';
import { planBots, type BotPlan, type PlanQuery } from '../../engine/game/bots.js';
import { getContext } from '../../engine/game/context.js';
import { correctRound, type WordCorrections } from '../../engine/game/corrections.js';
import { dealRound, type WorkLimits } from '../../engine/game/deal.js';
import { selectHint, type HintQuery } from '../../engine/game/hints.js';
import { gameOptionsSchema, type GameOptions } from '../../engine/game/options.js';
import { snapshotRequiredWords } from '../../engine/game/required-words-snapshot.js';
import { dealSlot, type SlotDealOptions } from '../../engine/game/series.js';
import type { DealtRound } from '../../engine/game/setup.js';
import { renderSheetHtml, type SheetOptions } from '../../engine/game/sheet.js';
import type { ChangedBoard, Game, Result, RevealedHint } from '../../engine/game/state.js';
import { resolveCover } from '../../engine/rules/cover.js';
import { parseBoard } from '../../engine/rules/parse-board.js';
import { applyRules } from '../../engine/rules/paths.js';
import { resolveRules, type Rules } from '../../engine/rules/rules.js';
import { getTileValues } from '../../engine/rules/values.js';
import { listWords, type Solutions } from '../../engine/solver/solve.js';
import { validate } from '../../engine/validation.js';
import { loadTranslator } from '../../node/translators.js';
import { serializeJson, type JsonBytes } from '../serialization.js';
import { isLarge, needsLayoutSearch } from './size.js';
import { createStandings, type Standings } from './standings.js';
import { readWordList } from './word-list.js';

interface Task<Input, Output> {
  /** Whether even reading the input would take too long on the main thread. */
  isLarge(input: Input): boolean;
  run(dictionary: Dictionary, input: Input, limits?: WorkLimits): Output;
}

const isLargeQuery = ({ setup, deal }: DealtRound): boolean =>
  isLarge({ ...setup, target: undefined, rows: deal.rows, cols: deal.cols });

function serializeWithBoard(
  solutions: Solutions,
  board: Board,
  { scoring }: Rules,
  dictionary: Dictionary,
): JsonBytes<Schemas['Solutions']> {
  return serializeJson({
    ...solutions,
    tiles: board.tiles,
    bonuses: board.bonuses,
    values: getTileValues(board, scoring, dictionary),
  });
}

const deal: Task<
  { readonly options: GameOptions; readonly before?: DealtRound; readonly freshSeed: string },
  DealtRound
> = {
  isLarge({ options, before }) {
    const merged = { ...before?.setup, rows: before?.deal.rows, cols: before?.deal.cols, ...options };
    return isLarge(merged) || needsLayoutSearch(merged);
  },
  run: (dictionary, { options, before, freshSeed }, limits) =>
    dealRound(dictionary, validate(gameOptionsSchema, options), before, { ...limits, freshSeed }),
};

const solve: Task<Schemas['Puzzle'] & { readonly echo?: boolean }, JsonBytes<Schemas['Solutions']>> = {
  isLarge: (input) => isLarge(input) || needsLayoutSearch(input),
  run(
    base,
    { tiles, rows, cols, bonuses, allowWords, banWords, requiredWords, spanningWord, echo, rules: rulesInput },
    limits,
  ) {
    const rules = resolveRules(rulesInput, base);
    const dictionary = base.withOverrides({ allowWords, banWords, requiredWords });
    const board = parseBoard(tiles, { dictionary, rules, rows, cols, bonuses });
    const solutions = listWords({
      ...resolveCover(board, dictionary, rules, spanningWord),
      rules,
      maxSteps: limits?.maxSteps,
    });
    return echo ? serializeWithBoard(solutions, board, rules, dictionary) : serializeJson(solutions);
  },
};

const solutions: Task<AnswerQuery, JsonBytes<Schemas['Solutions']>> = {
  isLarge: isLargeQuery,
  run: (dictionary, query, limits) => serializeJson(computeSolutionsForQuery(dictionary, query, limits)),
};

/** With the board, which no other reply gives to those who did not play. */
const puzzleSolutions: Task<AnswerQuery, JsonBytes<Schemas['Solutions']>> = {
  isLarge: isLargeQuery,
  run(base, { setup, deal: board }, limits) {
    const { dictionary, rules } = getContext(setup, base);
    return serializeWithBoard(listWords({ board, dictionary, rules, maxSteps: limits?.maxSteps }), board, rules, base);
  },
};

const hints: Task<AnswerQuery, JsonBytes<Schemas['Hints']>> = {
  isLarge: isLargeQuery,
  run: (dictionary, query, limits) => serializeJson(computeHintsForQuery(dictionary, query, limits)),
};

/** Each bot sorts the board's words. */
const MAX_BOT_CELLS = 150;

const plans: Task<PlanQuery, BotPlan[]> = {
  isLarge: (query) => isLargeQuery(query) || query.deal.rows * query.deal.cols * query.bots.length > MAX_BOT_CELLS,
  run: planBots,
};

/** A search that is cut short would settle for the nearest board, so this never runs within small limits. */
const slot: Task<SlotDealOptions, DealtRound> = { isLarge: () => true, run: dealSlot };

const hint: Task<HintQuery, RevealedHint | undefined> = { isLarge: isLargeQuery, run: selectHint };

/** Each found word is looked up before the search. */
const MAX_FOUND_WORDS = 500;

const board: Task<BoardChangeQuery, ChangedBoard> = {
  isLarge: (query) => isLargeQuery(query) || query.found.length > MAX_FOUND_WORDS,
  run: changeBoard,
};

const correct: Task<DealtRound & { readonly corrections: WordCorrections }, DealtRound> = {
  isLarge: (input) => isLargeQuery(input) || isLarge(input.corrections),
  run: (dictionary, { setup, deal, corrections }, limits) =>
    correctRound(dictionary, { setup, deal }, corrections, limits),
};

/** Lists every required word, and each bonus word that someone has found. */
const stats: Task<DealtRound & PuzzleCounts, JsonBytes<Schemas['PuzzleStats']>> = {
  isLarge: isLargeQuery,
  run(dictionary, { setup, deal, histogram, wordCounts }, limits) {
    const counts = new Map(wordCounts.map(({ word, count }) => [word, count]));
    const listed = computeSolutionsForQuery(dictionary, { setup, deal, found: [] }, limits).words;
    const listedWords = new Set(listed.map(({ word }) => word));
    // Under `afterWord`, players also find words that the first tiles do not have.
    const laterWords = wordCounts.filter(({ word }) => !listedWords.has(word));
    const words = [
      ...listed
        .filter(({ word, bonus }) => !bonus || counts.has(word))
        .map(({ word, display, bonus }) => ({ word, foundCount: counts.get(word) ?? 0, display, bonus })),
      ...laterWords.map(({ word, count }) => ({ word, foundCount: count })),
    ];
    return serializeJson({ playerCount: histogram.reduce((sum, { count }) => sum + count, 0), histogram, words });
  },
};

const MAX_SHEET_WORDS = 2000;

type SheetInput = DealtRound & Pick<SheetOptions, 'title' | 'wordBank'> & { readonly messageLocale: string };

/** Its answer key draws the board for each word, which takes far longer than the search. */
const sheet: Task<SheetInput, string> = {
  isLarge: (input) => isLargeQuery(input) || input.deal.totals.words > 100,
  run(base, { setup, deal, title, wordBank, messageLocale }, limits) {
    if (deal.totals.words > MAX_SHEET_WORDS)
      throw new WordgridError(
        'work-limit',
        `The puzzle has ${deal.totals.words} required words (a sheet's limit: ${MAX_SHEET_WORDS}).`,
      );
    const { rules, language } = getContext(setup, base);
    const words = computeSolutionsForQuery(base, { setup, deal, found: [] }, limits).words.filter(
      ({ bonus }) => !bonus,
    );
    return renderSheetHtml([{ board: applyRules(deal, base, rules), words }], {
      title,
      wordBank,
      locale: language.code,
      translator: loadTranslator(messageLocale),
    });
  },
};

/** Reading takes about a millisecond for each 100 characters at worst. */
const wordList: Task<string, Schemas['ParsedWordList']> = { isLarge: (text) => text.length > 200, run: readWordList };

const pin: Task<DealtRound, DealtRound> = { isLarge: isLargeQuery, run: snapshotRequiredWords };

/** `results` are those of the game, each as JSON, which crosses threads far faster than the objects. */
const standings: Task<{ readonly game: Game; readonly results: readonly string[]; readonly now: number }, Standings> = {
  isLarge: () => true,
  run: (dictionary, { game, results, now }) =>
    createStandings({ ...game, results: results.map((text) => JSON.parse(text) as Result) }, dictionary, now),
};

const TASKS = {
  deal,
  slot,
  correct,
  stats,
  sheet,
  hint,
  board,
  pin,
  standings,
  solve,
  solutions,
  puzzleSolutions,
  hints,
  plans,
  wordList,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]['run']>[1];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]['run']>;

export function getTask<Name extends TaskName>(name: Name): Task<TaskInput<Name>, TaskResult<Name>> {
  return TASKS[name] as Task<TaskInput<Name>, TaskResult<Name>>;
}
