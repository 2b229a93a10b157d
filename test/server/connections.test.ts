// Limits on connections, and what happens to them when the server refuses a request or stops.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { startApi, useApi } from '../support/api.js';
import { waitUntil } from '../support/processes.js';

const GET = 'GET /healthz HTTP/1.1\r\nHost: localhost\r\n';
const api = useApi();
const open = ({ url } = api) => connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});

/** The server's ends of this test's connections, and the requests that it has parsed. */
let accepted, parsed;
const channels = {
  'net.server.socket': ({ socket }) => accepted.push(socket),
  'http.server.request.start': () => parsed++,
};
beforeEach(() => {
  [accepted, parsed] = [[], 0];
  for (const [name, listener] of Object.entries(channels)) subscribe(name, listener);
});
afterEach(() => Object.entries(channels).forEach(([name, listener]) => unsubscribe(name, listener)));

test('a chunked body that nobody reads closes its connection after the reply', async () => {
  const socket = open();
  socket.write(`${GET}Transfer-Encoding: chunked\r\n\r\n1\r\n \r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200/);
});

test('a caller that is still sending hears the refusal, and can finish', async () => {
  const socket = connect({ port: Number(new URL(api.url).port), host: '127.0.0.1', allowHalfOpen: true });
  socket.write('POST /solve HTTP/1.0\r\nContent-Length: 9000000\r\n\r\n');
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
  socket.end(' '.repeat(9e6));
  expect(await once(socket, 'close')).toEqual([false]);
});

test('a server that stops answers the requests that have arrived', async () => {
  const own = await startApi({});
  const sockets = Array.from({ length: 300 }, () => open(own));
  await waitUntil(() => accepted.length === 300);
  const replies = sockets.map((socket) => socket.write(`${GET}\r\n`) && text(socket));
  while (parsed === 0) await new Promise((resolve) => setImmediate(resolve));
  await own.close();
  expect((await Promise.all(replies)).filter((reply) => reply.startsWith('HTTP/1.1 200'))).toHaveLength(300);
});

test('100 pipelined requests are answered', async () => {
  const socket = open();
  socket.write(`${GET}\r\n`.repeat(99) + `${GET}Connection: close\r\n\r\n`);
  expect((await text(socket)).match(/HTTP\/1.1 200/g)).toHaveLength(100);
});

test.each([`${GET}\r\n`, `${GET}Expect: nothing\r\n\r\n`])(
  'more close their connection, unread (%#)',
  async (request) => {
    const socket = open().resume();
    socket.write(request.repeat(1000));
    await once(socket, 'close').catch(() => {});
    expect([parsed, (await api.get('/healthz')).status]).toEqual([101, 200]);
  },
);
