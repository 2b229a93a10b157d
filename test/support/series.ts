import { randomUUID } from 'node:crypto';

export const API_KEY = 'the-api-key';
export const OPERATOR = { headers: { 'X-Api-Key': API_KEY } };

/** Helpers for series, puzzles and attempts on the server of `api`. Each resource has its `apiPath`. */
export function createSeriesHelpers(api) {
  async function createOwned(path, body, options) {
    const reply = await api.post(path, body, options);
    if (reply.status !== 201) throw new Error(reply.body.detail);
    return { ...reply.body, apiPath: `${path}/${reply.body.id}`, owner: { token: reply.body.ownerToken } };
  }

  /** Starts the attempt of `player`, and plays `words`. A refused start has the problem's fields. */
  async function enter(puzzle, player, ...words) {
    const { status, body } = await api.post(`/puzzles/${puzzle.id}/attempts`, {
      name: player.name,
      playerKey: player.token,
    });
    const apiPath = `/boards/${body.id}`;
    const play = async (word) => (await api.post(`${apiPath}/paths`, { word })).body;
    for (const word of words) await play(word);
    return { ...body, httpStatus: status, apiPath, play, end: () => api.post(`${apiPath}/end`) };
  }

  return {
    enter,
    createSeries: (options = {}) => createOwned('/series', options),
    createPuzzle: (options = {}) => createOwned('/puzzles', { tiles: 'CA/TS', ...options }),
    addPuzzle: (series, options = {}) => createOwned('/puzzles', { series: series.id, ...options }, series.owner),
    /** The result also serves as the options of a request with that key as its token. */
    createPlayer: (name) => ({ name, token: randomUUID() }),
    getDate: (days = 0) => new Date(api.now() + days * 86_400_000).toISOString().slice(0, 10),
    /** A leaderboard as lines such as `1 Ann 5`. */
    listLines: async ({ apiPath }, query = '', options?) =>
      (await api.get(`${apiPath}/leaderboard${query}`, options)).body.entries.map(
        ({ rank, name, score }) => `${rank} ${name} ${score}`,
      ),
    /** Follows `nextCursor` to the end, and returns the items of each page. `path` must have a query. */
    async listPages(path, field, options?) {
      const pages = [(await api.get(path, options)).body];
      while (pages.at(-1).nextCursor)
        pages.push((await api.get(`${path}&cursor=${pages.at(-1).nextCursor}`, options)).body);
      return pages.map((page) => page[field]);
    },
  };
}
