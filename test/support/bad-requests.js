// Generates requests from the contract's schemas, then corrupts one value in each.
import { Agent, request as httpRequest } from 'node:http';
import { createSeededRandom } from '../../src/engine/dice/random.js';
import { assertReplyMatchesContract, operations, resolveReference } from './contract.js';

const SAMPLE_STRINGS = [
  '',
  ' ',
  'cat',
  'en',
  'nl',
  'CA/TS',
  'QU I/T E',
  'A B',
  'C:TL ?/T S',
  'Q',
  '#',
  'ß',
  'é',
  '__proto__',
  'constructor',
  '<svg>',
  '\u0000',
  '\ud800',
  '𐐀',
  '../..',
  '{a}',
  '%',
  'A'.repeat(600),
];
/** Returns `limit` and `limit + 1`. Limits above 1000 are not tested, since the bodies would be too large to send. */
const getBoundaryLengths = (limit) => (limit <= 1000 ? [limit, limit + 1] : [1]);
const INVALID_VALUES = [
  null,
  true,
  -1,
  0,
  1.5,
  1e21,
  2 ** 31,
  [],
  [[]],
  [null],
  {},
  { length: 1 },
  { name: 'classic' },
  ...SAMPLE_STRINGS,
];

/**
 * `generateValue` returns values for a schema, including some at and just beyond its limits. `corruptValue` replaces
 * one part of a value.
 */
export function createValueGenerator(seed) {
  const random = createSeededRandom(String(seed));
  const pickRandom = (items) => items[random(items.length)];

  function generateValue(reference) {
    const schema = resolveReference(reference);
    if (schema.oneOf) return generateValue(pickRandom(schema.oneOf));
    if (schema.enum || schema.const) return pickRandom(schema.enum ?? [schema.const]);
    const { minimum = 0, maximum = 9, properties = {}, required = [] } = schema;
    return {
      object: () =>
        Object.fromEntries(
          Object.entries(properties)
            .filter(([name]) => required.includes(name) || random(5) === 0)
            .map(([name, propertySchema]) => [name, generateValue(propertySchema)]),
        ),
      array: () =>
        random(30) === 0
          ? Array(pickRandom([0, ...getBoundaryLengths(schema.maxItems)])).fill(generateValue(schema.items))
          : Array.from({ length: 1 + random(3) }, () => generateValue(schema.items)),
      integer: () => (random(20) === 0 ? maximum + random(2) : minimum + random(5)),
      number: () => (random(20) === 0 ? maximum + random(2) / 2 : minimum + random(9) / 2),
      string: () =>
        schema.maxLength && random(10) === 0
          ? pickRandom(['a', '𐐀']).repeat(pickRandom(getBoundaryLengths(schema.maxLength)))
          : pickRandom(SAMPLE_STRINGS),
      boolean: () => random(2) === 0,
      null: () => null,
    }[pickRandom([schema.type].flat())]();
  }

  function corruptValue(value) {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || random(6) === 0) return pickRandom(INVALID_VALUES);
    const key = random(8) === 0 ? pickRandom(SAMPLE_STRINGS) : pickRandom(keys);
    return Array.isArray(value)
      ? value.map((item, index) => (String(index) === key ? corruptValue(item) : item))
      : { ...value, [key]: corruptValue(value[key]) };
  }

  return { random, pickRandom, generateValue, corruptValue };
}

function createRequestGenerator(seed) {
  const { random, pickRandom, generateValue, corruptValue } = createValueGenerator(seed);
  const generateUrlComponent = () =>
    random(10) === 0 ? '%E0%' : encodeURIComponent(pickRandom(SAMPLE_STRINGS).toWellFormed()) || '-';

  return (games) => {
    const operation = pickRandom(
      operations.filter(({ path, method }) => (path.includes('{') || method === 'post') && !path.endsWith('events')),
    );
    const game = pickRandom(games);
    const id =
      operation.method === 'delete' && !game.hostToken
        ? generateUrlComponent()
        : random(8) === 0
          ? generateUrlComponent()
          : game.id;
    const query =
      random(6) === 0
        ? `?${pickRandom(['token', 'cellSize', 'fontSize', 'gridOnly', 'word', 'echo', 'token=a&token'])}=${generateUrlComponent()}`
        : '';
    const headers = {};
    if (random(2) === 0)
      headers.Authorization = pickRandom([`Bearer ${game.token}`, 'Bearer', 'Bearer x y', 'Basic x']);
    if (random(4) === 0) headers['Idempotency-Key'] = pickRandom(['', 'a', 'b', 'k'.repeat(300), '{}']);
    if (random(30) === 0) headers['Content-Encoding'] = pickRandom(['gzip', 'rot13']);
    const schema = resolveReference(operation.requestBody)?.content['application/json'].schema;
    let body = schema && JSON.stringify(random(3) === 0 ? generateValue(schema) : corruptValue(generateValue(schema)));
    if (body && random(15) === 0)
      body = pickRandom([body.slice(0, random(body.length)), '['.repeat(5000), Buffer.of(0xff, 0xfe, 0)]);
    const path = operation.path.replace('{id}', id).replace(/\{\w+\}/g, generateUrlComponent) + query;
    return {
      method: random(30) === 0 ? pickRandom(['PUT', 'PATCH']) : operation.method.toUpperCase(),
      path,
      headers,
      body,
    };
  };
}

/**
 * Sends generated requests until `count` have been rejected, and throws if a response violates the contract. Resolves
 * to the response count for each status.
 */
export async function sendBadRequests(url, count, seed) {
  const agent = new Agent({ keepAlive: true });
  const sendRequest = ({ body, ...options }) =>
    new Promise((resolve, reject) => {
      httpRequest(url, { ...options, agent }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        response.on('end', () => resolve({ status: response.statusCode, headers: response.headers, text }));
      })
        .on('error', reject)
        .end(body);
    });
  const postJson = async (path, body, headers) =>
    JSON.parse((await sendRequest({ method: 'POST', path, headers, body: JSON.stringify(body) })).text);

  const games = [await postJson('/boards', {}), await postJson('/boards', { rules: 'penalty', tiles: 'A#/TS' })];
  for (const started of [false, true]) {
    const game = await postJson('/boards', { multiplayer: true });
    games.push({ ...game, ...(await postJson(`/boards/${game.id}/players`, { name: 'a' })) });
    if (started) await postJson(`/boards/${game.id}/start`, {}, { Authorization: `Bearer ${game.hostToken}` });
  }

  const generateRequest = createRequestGenerator(seed);
  const countsByStatus = {};
  let rejectedCount = 0;
  async function runWorker() {
    while (rejectedCount < count) {
      const request = generateRequest(games);
      const reply = await sendRequest(request);
      assertReplyMatchesContract(request.method, request.path, reply);
      if (reply.status >= 400) rejectedCount++;
      countsByStatus[reply.status] = (countsByStatus[reply.status] ?? 0) + 1;
    }
  }
  await Promise.all(Array.from({ length: 8 }, runWorker)).finally(() => agent.destroy());
  return countsByStatus;
}
