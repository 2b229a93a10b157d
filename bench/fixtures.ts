// Creates parties and puzzles of any size over HTTP.
import type { Schemas } from 'wordgrid/client';
import { mapConcurrently, postJson } from './load.js';
import { createRange } from './measure.js';

export interface PartyFixture {
  readonly id: string;
  readonly apiPath: string;
  readonly host: string;
  readonly humanPlayers: readonly Schemas['Credentials'][];
}

/** Creates a party that has finished `roundCount` rounds and started the next. */
export async function createPartyFixture(
  url: string,
  humanCount: number,
  botCount: number,
  roundCount: number,
): Promise<PartyFixture> {
  const { id, hostToken } = await postJson<Schemas['Board']>(url, '/boards', { multiplayer: true, takeover: true });
  const apiPath = `/boards/${id}`;
  const joinParty = (body: object): Promise<Schemas['Credentials']> =>
    postJson(url, `${apiPath}/players`, body, hostToken);
  const credentials = await mapConcurrently(createRange(humanCount), () => joinParty({ name: 'Blue' }));
  await mapConcurrently(createRange(botCount), () => joinParty({ bot: 'hard' }));
  for (const action of [...createRange(roundCount).flatMap(() => ['start', 'end', 'reset']), 'start']) {
    await postJson(url, `${apiPath}/${action}`, {}, hostToken);
  }
  return { id, apiPath, host: hostToken!, humanPlayers: credentials };
}

export const PUZZLE_TILES = 'PERS/LATG/SINE/TERS';

export interface PuzzleFixture {
  readonly id: string;
  readonly apiPath: string;
  readonly ownerToken: string;
  /** The API path of each attempt's game. */
  readonly attemptPaths: readonly string[];
}

export const createPlayer = (index: number): { name: string; playerKey: string } => ({
  name: `Player ${index}`,
  playerKey: String(index).padStart(16, '0'),
});

/** Creates a puzzle with `attemptCount` attempts. Every fourth attempt plays one word, so that ranks differ. */
export async function createPuzzleFixture(url: string, attemptCount: number): Promise<PuzzleFixture> {
  const { words } = await postJson<Schemas['Solutions']>(url, '/solve', { tiles: PUZZLE_TILES });
  const { id, ownerToken } = await postJson<Schemas['SealedPuzzle']>(url, '/puzzles', { tiles: PUZZLE_TILES });
  const apiPath = `/puzzles/${id}`;
  const attemptPaths = await mapConcurrently(createRange(attemptCount), async (index) => {
    const attemptPath = `/boards/${(await postJson<Schemas['Board']>(url, `${apiPath}/attempts`, createPlayer(index))).id}`;
    if (index % 4 === 0) await postJson(url, `${attemptPath}/paths`, { word: words.at(-1 - (index % 997))!.word });
    return attemptPath;
  });
  return { id, apiPath, ownerToken: ownerToken!, attemptPaths };
}
