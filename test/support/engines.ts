// A common interface to the library and the HTTP API, so that each rules test runs against both.
import * as wordgrid from '../../src/engine/index.js';
import { loadDictionary } from '../../src/node/index.js';
import { useApi } from './api.js';
import { parseCells } from './games.js';

const en = await loadDictionary('en');
const fourWordDictionary = wordgrid.Dictionary.fromWords(['act', 'cat', 'cats', 'cast'], { name: 'four' });

function createLibraryDriver(time) {
  const getDictionary = (options) => (options.dictionary === 'four' ? fourWordDictionary : en);
  /** Resolves to the result of `action`, or to the code and details of its `WordgridError` in the API's format. */
  async function catchErrors(action) {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof wordgrid.WordgridError)) throw error;
      return { code: error.code, detail: error.message, ...error.details };
    }
  }
  return {
    solve({ tiles, bonuses, rules, requiredWords, ...options }) {
      const dictionary = getDictionary(options).withOverrides({ requiredWords });
      return catchErrors(() => wordgrid.solve(wordgrid.parseBoard(tiles, { bonuses }), dictionary, rules));
    },
    createGame: (options) =>
      catchErrors(() => {
        const dictionary = getDictionary(options);
        let game = wordgrid.createGame(dictionary, options, time.now);
        const getView = () => wordgrid.viewGame(game, dictionary, time.now);
        function sendCommand(command) {
          const outcome = wordgrid.play(game, command, dictionary, time.now);
          game = outcome.game;
          return outcome.verdict;
        }
        return {
          getView: async () => getView(),
          playWord: (word) => catchErrors(() => sendCommand({ type: 'word', word })),
          playPath: (path, word, revision) =>
            catchErrors(() => sendCommand({ type: 'path', path: parseCells(path), word, revision })),
          clickCell: (cell) =>
            catchErrors(() => ({ verdict: sendCommand({ type: 'click', cell: parseCells(cell)[0] }), ...getView() })),
          reset: (resetOptions) => catchErrors(() => sendCommand({ type: 'reset', ...resetOptions }) ?? getView()),
          getSolutions: async () => wordgrid.gameSolutions(game, dictionary, time.now),
          getHints: async () => wordgrid.gameHints(game, dictionary),
          getImage: (imageOptions) => catchErrors(() => wordgrid.drawPicture(getView(), imageOptions)),
        };
      }),
  };
}

function createHttpDriver(time) {
  const api = useApi(() => ({ dictionaries: { four: fourWordDictionary }, clock: () => time.now }));
  const unwrapResponse = ({ status, body, text }) => (status < 400 ? (body ?? text) : { ...body, ...body.errors?.[0] });
  const postJson = async (path, body) => unwrapResponse(await api.post(path, body));
  const getBody = async (path) => unwrapResponse(await api.get(path));
  return {
    solve: (puzzle) => postJson('/solve', puzzle),
    async createGame(options) {
      const created = await postJson('/boards', options);
      const apiPath = `/boards/${created.id}`;
      if (created.code) return created;
      return {
        getView: () => getBody(apiPath),
        playWord: (word) => postJson(`${apiPath}/paths`, { word }),
        playPath: (path, word, revision) => postJson(`${apiPath}/paths`, { path: parseCells(path), word, revision }),
        clickCell: (cell) => postJson(`${apiPath}/clicks`, { cell: parseCells(cell)[0] }),
        reset: (resetOptions) => postJson(`${apiPath}/reset`, resetOptions),
        getSolutions: () => getBody(`${apiPath}/solutions`),
        getHints: () => getBody(`${apiPath}/hints`),
        getImage: (imageOptions) => getBody(`${apiPath}/image?${new URLSearchParams(imageOptions)}`),
      };
    },
  };
}

/**
 * Runs the tests in `body` against both drivers. The clock changes only through `advanceSeconds`. The dictionary
 * `four` contains ACT, CAST, CAT and CATS.
 */
export function describeLibraryAndHttp(name, body) {
  describe.each([
    ['the library', createLibraryDriver],
    ['HTTP', createHttpDriver],
  ])(`${name}, through %s:`, (_, createDriver) => {
    const time = { now: Date.now() };
    body({
      ...createDriver(time),
      advanceSeconds: (seconds) => (time.now += seconds * 1000),
      getSecondsUntil: (deadline) => (Date.parse(deadline) - time.now) / 1000,
    });
  });
}
