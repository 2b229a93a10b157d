import { omitUndefinedFields } from '../validation.js';
import type { Rules } from '../rules/rules.js';
import { getResultAt } from './bots.js';
import { isInRound, type FoundWord, type Game, type Player, type RoundScores, type BotStrength } from './state.js';

/** The fields of a player that are public during the round. */
export interface PlayerSummary {
  readonly playerId: string;
  readonly name: string;
  readonly wordCount: number;
  readonly score: number;
  /** The sum of the player's final scores in the rounds that have ended. */
  readonly total: number;
  readonly bot?: BotStrength;
  readonly done?: true;
}

export interface RankedPlayer extends PlayerSummary {
  /** From 1. Equal scores share a rank. */
  readonly rank: number;
}

export interface RankedPlayerWithWords extends RankedPlayer {
  /** `struck` marks a word that a rival found too, and that no longer scores. */
  readonly words: readonly (FoundWord & { readonly struck: boolean })[];
}

/** The final scores of those who were in a round at its end, and the words that were struck out. */
export interface RoundRanking {
  readonly players: readonly RankedPlayer[];
  readonly struck: ReadonlySet<string>;
}

export type FinalScores = Pick<RoundRanking, 'players'>;

/** Later than any round's end. */
const AFTER_END = Infinity;

export function summarizePlayer(game: Game, { id, name, earlierTotal = 0, bot }: Player, now: number): PlayerSummary {
  const { words, score, done } = getResultAt(game, id, now);
  const summary = { playerId: id, name, wordCount: words.length, score, total: earlierTotal };
  return bot || done ? omitUndefinedFields({ ...summary, bot: bot?.strength, done: done || undefined }) : summary;
}

export function rankPlayers(game: Game, { cancelShared }: Rules): RoundRanking {
  const ranked = [...game.players.filter((player) => isInRound(player, game)), ...(game.departed ?? [])];
  const [seen, struck] = [new Set<string>(), new Set<string>()];
  for (const { id } of cancelShared ? ranked : []) {
    for (const { word } of getResultAt(game, id, AFTER_END).words) (seen.has(word) ? struck : seen).add(word);
  }
  const finals: PlayerSummary[] = [];
  for (const player of ranked.sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0))) {
    const summary = summarizePlayer(game, player, AFTER_END);
    const { words } = getResultAt(game, player.id, AFTER_END);
    const score = words.reduce((left, { word, points }) => left - (struck.has(word) ? points : 0), summary.score);
    finals.push({ ...summary, score, total: summary.total + score });
  }
  const getRank = (final: PlayerSummary): number => 1 + finals.filter(({ score }) => score > final.score).length;
  return { players: finals.map((final) => ({ ...final, rank: getRank(final) })), struck };
}

export function getRoundScores({ round }: Game, ranking: FinalScores): RoundScores {
  const lines = ranking.players.map(({ playerId, name, wordCount, score, rank }) => ({
    playerId,
    name,
    wordCount,
    score,
    rank,
  }));
  return { round, players: lines.sort((a, b) => a.rank - b.rank) };
}

/** A player with their words. One who joined after the end has no rank, and no words. */
export function addPlayerWords(
  game: Game,
  { struck }: RoundRanking,
  player: PlayerSummary | RankedPlayer,
): PlayerSummary | RankedPlayerWithWords {
  if (!('rank' in player)) return player;
  const { words } = getResultAt(game, player.playerId, AFTER_END);
  return { ...player, words: words.map((found) => ({ struck: struck.has(found.word), ...found })) };
}
