// The examples in `openapi.yaml` use ids that do not exist. The docs page replaces them with the ids of real
// resources, so that each example runs unedited. An id or a token that the user has entered is not replaced.
import { newPlayerKey, type Schemas } from '../client/index.js';

export interface DocsRequest {
  url: string;
  readonly method?: string;
  readonly headers: Record<string, string>;
}

const EXAMPLE_IDS = {
  game: 'Zq0cS3m1Vb7yKd9XhT2wLg',
  puzzle: 'Hx4bN8rU2cWq6Ye1VfM0sA',
  participantId: 'pK3v0mJ1x9QeZs7LwB2nTg',
  series: 'Sr8dK1wN4pYz6Jc0GfU5hQ',
  room: 'BKWXTR',
  date: '2027-01-31',
};
const TILES = 'TROS/FAME/OORI/NLED';
const PLAYER_KEY = newPlayerKey();
const PARTY_OPTIONS = { multiplayer: true, roomCode: true, takeover: true };
const PARTY_ACTIONS = ['room', 'players', 'start', 'done', 'heartbeat', 'takeover'];
const MOVE_ACTIONS = ['paths', 'clicks', 'done'];

interface ResourceIds {
  readonly id: string;
  readonly token?: string;
  readonly participantId?: string;
}

/** The latest resource of each type, created either by the user or by this page on the user's behalf. */
let created: {
  game?: Schemas['Board'];
  party?: Schemas['Board'];
  credentials?: Schemas['Credentials'];
  puzzle?: Schemas['SealedPuzzle'];
  attempt?: Schemas['Board'];
  series?: Schemas['Series'];
} = {};

export function recordResponse(url: string, body: unknown): void {
  const board = body as Schemas['Board'];
  // The lists have the same paths.
  if ('nextCursor' in Object(body)) return;
  if (url.endsWith('/boards'))
    created = { ...created, game: board, ...(board.hostToken && { party: board, credentials: undefined }) };
  else if (url.endsWith('/players')) created.credentials ??= body as Schemas['Credentials'];
  else if (url.endsWith('/puzzles'))
    created = { ...created, puzzle: body as Schemas['SealedPuzzle'], attempt: undefined };
  else if (url.endsWith('/attempts')) created.attempt = board;
  else if (url.endsWith('/series')) created.series = body as Schemas['Series'];
}

async function postJson(path: string, body: object, token?: string): Promise<void> {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(body), headers });
  if (!response.ok) throw new Error(((await response.json()) as Schemas['Problem']).detail);
  recordResponse(response.url, await response.json());
}

/** Returns the latest created game with its current status, unless it is gone or no longer permits `action`. */
async function findUsableGame(action: string): Promise<Schemas['Board'] | undefined> {
  const game = PARTY_ACTIONS.includes(action) ? created.party : created.game;
  const response = game && (await fetch(`boards/${game.id}`));
  if (!game || !response?.ok) return undefined;
  const { status } = (await response.json()) as Schemas['Board'];
  if (action === 'start' && status !== 'waiting') return undefined;
  if (action === 'challenge' && game.hostToken) return undefined;
  return MOVE_ACTIONS.includes(action) && status === 'ended' ? undefined : { ...game, status };
}

async function prepareGame(action: string, method?: string): Promise<ResourceIds> {
  if (action === 'hints' && method === 'POST' && typeof created.game?.rules.hints !== 'object')
    await postJson('boards', { tiles: TILES, rules: { hints: { cost: 1 } } });
  const existingGame = await findUsableGame(action);
  if (!existingGame) await postJson('boards', { tiles: TILES, ...(PARTY_ACTIONS.includes(action) && PARTY_OPTIONS) });
  const { id, status, hostToken, roomCode } = existingGame ?? created.game!;
  if (action === 'room') return { id: roomCode ?? EXAMPLE_IDS.room };
  if (action === 'challenge') await postJson(`boards/${id}/end`, {});
  if (method === 'DELETE' && !action)
    created = { ...created, game: undefined, party: hostToken ? undefined : created.party };
  if (!hostToken) return { id };

  const [isMove, isRemoval] = [MOVE_ACTIONS.includes(action), action === 'players' && method === 'DELETE'];
  if (!created.credentials && (isMove || isRemoval || action === 'start'))
    await postJson(`boards/${id}/players`, { name: 'Blue' });
  if (isMove && status === 'waiting') await postJson(`boards/${id}/start`, {}, hostToken);
  const { credentials } = created;
  if (isRemoval) created.credentials = undefined;
  return { id, token: isMove ? credentials!.token : hostToken, participantId: credentials?.playerId };
}

async function preparePuzzle(action: string, method?: string): Promise<ResourceIds> {
  if (!created.puzzle) await postJson('puzzles', { tiles: TILES });
  const { id, ownerToken } = created.puzzle!;
  if (!created.attempt && ['name', 'entries'].includes(action)) {
    await postJson(`puzzles/${id}/attempts`, { name: 'Blue', playerKey: String(Math.random()).padEnd(16) });
  }
  const { attempt } = created;
  if (method === 'DELETE') created = { ...created, attempt: undefined, puzzle: action ? created.puzzle : undefined };
  return action === 'name' ? { id: attempt!.id } : { id, token: ownerToken, participantId: attempt?.puzzle!.entryId };
}

async function prepareSeries(method?: string): Promise<ResourceIds> {
  if (!created.series) await postJson('series', { schedule: 'daily' });
  const { id, ownerToken } = created.series!;
  if (method === 'DELETE') created.series = undefined;
  return { id, token: ownerToken };
}

/** Gives `PLAYER_KEY` an attempt, which makes it a player. */
async function preparePlayer(): Promise<string> {
  await postJson(`puzzles/${(await preparePuzzle('')).id}/attempts`, { name: 'Blue', playerKey: PLAYER_KEY });
  return PLAYER_KEY;
}

export async function replaceExampleIds(request: DocsRequest): Promise<DocsRequest> {
  const { url, method, headers } = request;
  const [, exampleId, action = ''] =
    new RegExp(`/(${Object.values(EXAMPLE_IDS).join('|')})(?:/(\\w+))?`).exec(url) ?? [];
  if (url.includes('/players/me')) headers.Authorization ??= `Bearer ${await preparePlayer()}`;
  if (!exampleId) return request;
  const today = new Date().toISOString().slice(0, 10);
  let ids: ResourceIds;
  if (exampleId === EXAMPLE_IDS.date) {
    ids = { id: today };
  } else if (exampleId === EXAMPLE_IDS.series) {
    ids = await prepareSeries(method);
  } else if (exampleId === EXAMPLE_IDS.puzzle || action === 'name') {
    ids = await preparePuzzle(action, method);
  } else {
    ids = await prepareGame(exampleId === EXAMPLE_IDS.room ? 'room' : action, method);
  }
  if (ids.token) headers.Authorization ??= `Bearer ${ids.token}`;
  return Object.assign(request, {
    url: url
      .replace(exampleId, ids.id)
      .replace(EXAMPLE_IDS.date, today)
      .replace(EXAMPLE_IDS.participantId, ids.participantId ?? EXAMPLE_IDS.participantId),
  });
}
