import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * Simulates the network link to `serverUrl` with a TCP proxy on loopback. `disconnect` closes all connections and
 * rejects new ones, `hang` accepts connections but forwards nothing, and `delayMs` is the one-way latency.
 */
export async function openLink(serverUrl) {
  const connections = new Set();
  let state = 'up';
  const link = {
    delayMs: 0,
    /** The first line of each request. */
    requests: [],
    countStreams: () => [...connections].filter(({ isStream }) => isStream).length,
    disconnect() {
      state = 'disconnected';
      for (const { clientSocket } of connections) clientSocket.destroy();
    },
    hang() {
      state = 'hung';
      for (const connection of connections) connection.isStalled = true;
    },
    /** Forwards new connections again. Those that `hang` stalled stay stalled, and neither peer is notified. */
    restore: () => void (state = 'up'),
    close() {
      link.disconnect();
      proxy.close();
    },
  };
  const proxy = createServer((clientSocket) => {
    if (state === 'disconnected') return void clientSocket.destroy();
    const serverSocket = connect(new URL(serverUrl).port, '127.0.0.1');
    const connection = { clientSocket, isStalled: state === 'hung' };
    connections.add(connection);
    const scheduleForward = (action) => connection.isStalled || setTimeout(action, link.delayMs);
    clientSocket.on('data', (bytes) => {
      const [line] = /^[A-Z]+ \S+/.exec(bytes) ?? [];
      if (line) link.requests.push(line);
      if (line) connection.isStream = line.includes('/events');
      scheduleForward(() => serverSocket.write(bytes));
    });
    serverSocket
      .on('data', (bytes) => scheduleForward(() => clientSocket.write(bytes)))
      .on('close', () => scheduleForward(() => clientSocket.end()));
    clientSocket.on('close', () => connections.delete(connection) && serverSocket.destroy());
    for (const socket of [clientSocket, serverSocket]) socket.on('error', () => {});
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return Object.assign(link, { url: `http://127.0.0.1:${proxy.address().port}` });
}

/** Opens a new link to `api.url` for each test. */
export function useLink(api) {
  const current = {};
  beforeEach(async () => void (current.link = await openLink(api.url)));
  afterEach(() => current.link.close());
  return current;
}
