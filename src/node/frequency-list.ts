import { findMatchingColumns, NUMBER, parseCount, type Row } from '../engine/dictionary/list-table.js';
import { listEntries } from './word-list.js';

const COMMON_WORDS = 30_000;

/** All rows, or the most frequent ones if they have counts. A column that only rises is a rank, and no count. */
function selectTopRows(rows: Row[]): Row[] {
  const numbers = findMatchingColumns(rows.slice(0, COMMON_WORDS), NUMBER);
  if (numbers.length === 0) return rows;
  const counts = numbers.find((column) =>
    rows.some((row, at) => at > 0 && parseCount(row, column) < parseCount(rows[at - 1]!, column)),
  );
  const counted = rows.map((row) => ({ row, count: counts === undefined ? 0 : parseCount(row, counts) }));
  const top = counted.sort((a, b) => b.count - a.count).slice(0, COMMON_WORDS);
  return top.map(({ row }) => row);
}

export const listMostFrequent = (text: string): string[] => [...listEntries(text, undefined, selectTopRows)];
