import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createParser } from 'eventsource-parser';
import { LIMITS } from '../../src/engine/index.js';
import { RETAIL_DICE } from '../../src/engine/dice/retail.js';
import { createApp } from '../../src/server/index.js';
import { useApi } from '../support/api.js';
import {
  assertReplyMatchesContract,
  contract,
  findSchemaViolation,
  operations,
  resolveReference,
} from '../support/contract.js';

const api = useApi();
const { schemas } = contract.components;

test('every operation that takes an Idempotency-Key lists the 422 for a reused one', () => {
  const withKey = operations.filter((operation) => JSON.stringify(operation.parameters ?? []).includes('Idempotency'));
  expect([withKey.length > 10, withKey.filter(({ responses }) => !responses[422])]).toEqual([true, []]);
});

test('the routes and the contract agree, in both directions', async () => {
  const app = createApp();
  const prefixes = new Set(operations.map(({ path }) => `/${path.split('/')[1]}`));
  // The first router finds operations in the contract, and the others handle them.
  const routes = app.router.stack
    .filter(({ handle }) => handle.stack)
    .slice(1)
    .flatMap((layer) => {
      const prefix = layer.slash ? '' : [...prefixes].find((candidate) => layer.match(candidate));
      return layer.handle.stack
        .filter(({ route }) => route)
        .map(({ route: { methods, path } }) => {
          const template = (prefix + path).replace(/:(\w+)/g, '{$1}').replace(/(?<=.)\/$/, '');
          return `${Object.keys(methods)} ${template}`;
        });
    });
  expect(routes.sort()).toEqual(operations.map(({ method, path }) => `${method} ${path}`).sort());
  await app.close();
});

test('the generated types are current', () => {
  const { scripts, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const args = scripts.types.split(' ').slice(1, -2);
  const generated = execFileSync(process.execPath, ['node_modules/openapi-typescript/bin/cli.js', ...args], {
    encoding: 'utf8',
  });
  expect(readFileSync('src/contract/openapi.ts', 'utf8').trim()).toBe(generated.trim());
  expect(contract.info.version).toBe(version);
});

test("the contract states the engine's limits", () => {
  expect({
    gameCells: schemas.Side.maximum,
    boardCells: schemas.Puzzle.properties.rows.maximum,
    tileLetters: Number(/1 to (\d+) letters/.exec(schemas.Tiles.description)[1]),
    pathCells: schemas.Path.maxItems,
    wordLetters: schemas.RulesInput.oneOf[1].properties.minLength.maximum,
    overrideWords: schemas.WordList.maxItems,
    overrideLetters: Number(/1 to (\d+) letters/.exec(schemas.WordList.description)[1]),
    plantedWords: schemas.Target.properties.include.maxItems,
    seconds: schemas.Seconds.maximum,
    players: schemas.Board.properties.players.maxItems,
    bots: Number(/of which (\d+) can be computer/.exec(contract.info.description)[1]),
    botWords: Number(/computer player finds \| (\d+)/.exec(contract.info.description)[1]),
    earlierRounds: Number(/`rounds` \| the last (\d+)/.exec(contract.info.description)[1]),
    nameLength: schemas.PlayerName.maxLength,
    titleLength: schemas.Title.maxLength,
    puzzleDays: Number(/closes \| within (\d+)/.exec(contract.info.description)[1]),
    dice: schemas.Dice.oneOf[1].maxItems,
    dieFaces: schemas.Dice.oneOf[1].items.oneOf[1].maxItems,
    points: schemas.Points.maximum,
    multiplier: schemas.Scoring.oneOf[2].properties.lengthMultiplier.items.maximum,
    valuedTiles: schemas.Scoring.oneOf[2].properties.letterValues.oneOf[1].maxProperties,
    wordPoints: Number(/word's points \| ([\d,]+)/.exec(contract.info.description)[1].replaceAll(',', '')),
    wildcards: schemas.Wildcards.maximum,
    rollSize: schemas.RulesInput.oneOf[1].properties.size.maximum,
    dictionaryName: schemas.DictionaryName.maxLength,
    seedLength: schemas.Seed.maxLength,
    refillSeedLength: schemas.RefillSeed.maxLength,
    typedLength: schemas.Play.oneOf[1].properties.word.maxLength,
    shareCodeLength: Number(/share code \| ([\d,]+)/.exec(contract.info.description)[1].replace(',', '')),
  }).toEqual(LIMITS);
  expect(schemas.Dice.oneOf[0].enum).toEqual(expect.arrayContaining(Object.keys(RETAIL_DICE)));
});

test('every example request succeeds', async () => {
  const requests = operations.flatMap(({ path, requestBody }) => {
    const { example, examples = {} } = resolveReference(requestBody)?.content['application/json'] ?? {};
    return [example, ...Object.values(examples).map(({ value }) => value)].filter(Boolean).map((body) => [path, body]);
  });
  expect(requests.length).toBeGreaterThan(8);
  for (const [path, body] of requests) {
    const { apiPath, host, players, start } = await api.createParty(
      { tiles: 'TROS/FAME/OORI/NLED', rules: { hints: { cost: 1 } } },
      ['a'],
    );
    if (!path.endsWith('/start')) await start();
    const who = /paths|clicks|done|hints/.test(path) ? players[0] : host;
    expect([path, (await api.post(path.replace('/boards/{id}', apiPath), body, who)).status < 300]).toEqual([
      path,
      true,
    ]);
  }
});

test('a mock server has a true example of each reply', () => {
  const replies = operations.flatMap(({ operationId, responses }) =>
    Object.entries(responses).flatMap(([status, response]) =>
      Object.entries(resolveReference(response).content ?? {})
        .filter(([type]) => type.endsWith('json') && !operationId.match(/Health|Readiness/))
        .map(([, { schema, example, examples }]) => {
          const first =
            example ??
            resolveReference(Object.values(examples ?? {})[0])?.value ??
            resolveReference(schema).examples?.[0];
          return { name: `${operationId} ${status}`, status: Number(status), schema, first };
        }),
    ),
  );
  const isWrong = ({ status, schema, first }) =>
    findSchemaViolation(schema, first) ?? (status >= 400 && first.status !== status);
  expect(replies.filter(isWrong).map(({ name }) => name)).toEqual([]);
  expect(replies.find(({ name }) => name === 'createBoard 201').first).toHaveProperty('hostToken');
});

test('the examples of answers are those of the example board', async () => {
  const apiPath = (await api.post('/boards', { tiles: 'CA/TS' })).headers.location;
  expect((await api.post(`${apiPath}/paths`, { word: 'cat' })).body).toEqual(schemas.Verdict.examples[0]);
  expect((await api.get(`${apiPath}/hints`)).body).toEqual(schemas.Hints.examples[0]);
  expect((await api.post('/solve', { tiles: 'CA/TS' })).body).toEqual(schemas.Solutions.examples[0]);
});

test('the example of a stream has whole events, and opens with a snapshot', () => {
  const events = [];
  const { example } = contract.paths['/boards/{id}/events'].get.responses[200].content['text/event-stream'];
  createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) }).feed(example);
  expect(events.map(({ type }) => type)).toEqual(['snapshot', 'moved']);
  expect(events.filter((event) => findSchemaViolation({ $ref: '#/components/schemas/GameEvent' }, event))).toEqual([]);
});

test('the check of replies can fail', () => {
  const headers = { 'content-type': 'application/json' };
  expect(() =>
    assertReplyMatchesContract('get', '/healthz', { status: 200, headers, text: '{"status":"ok","more":1}' }),
  ).toThrow(/additional/);
  expect(() => assertReplyMatchesContract('get', '/healthz', { status: 500, headers, text: '{}' })).toThrow(
    /no such status/,
  );
});
