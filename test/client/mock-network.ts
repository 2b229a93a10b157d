// A mock server behind a mock network, for tests with fake timers.
import { sleep } from '../../src/client/retry.js';

/** The HTTP/1.1 connections that a browser opens to one server. Further requests are queued. */
const CONNECTION_LIMIT = 6;

const getRoute = ({ url }) => /\/(events|paths|heartbeat)\b/.exec(url)?.[1] ?? 'board';

function waitForAbort(signal) {
  return new Promise((_, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

/**
 * Serves `board`, and accepts every word. A request that is aborted in the first half of `roundTripMs` never arrives.
 * `arrivals` lists the requests that reached the server, and `overrideReply(route)` may return a substitute reply.
 */
export function createMockNetwork(board) {
  const network = {
    board,
    roundTripMs: 0,
    areStreamsBlocked: false,
    /** The next requests that hang, as on a pooled connection that is dead. */
    deadConnectionCount: 0,
    connectionCount: 0,
    arrivals: [],
    overrideReply: () => undefined,
    getArrivals: (route) => network.arrivals.filter((arrival) => arrival.route === route),
  };
  const queue = new Set();
  let outageMode;
  let outageCount = 0;

  /** New requests `hang` or `fail`, as `mode` says. Requests in flight hang, also after the outage. */
  network.startOutage = (mode) => {
    outageMode = mode;
    outageCount++;
  };
  network.endOutage = () => void (outageMode = undefined);

  /** Resolves to a function that releases the connection. An abort releases it too. */
  function acquireConnection(signal) {
    return new Promise((resolve) => {
      let isHeld = false;
      function grantConnection() {
        queue.delete(grantConnection);
        isHeld = true;
        network.connectionCount++;
        resolve(releaseConnection);
      }
      function releaseConnection() {
        queue.delete(grantConnection);
        if (!isHeld) return;
        isHeld = false;
        network.connectionCount--;
        queue.values().next().value?.();
      }
      signal.addEventListener('abort', releaseConnection);
      if (network.connectionCount < CONNECTION_LIMIT) grantConnection();
      else queue.add(grantConnection);
    });
  }

  function createEventStream(signal, isConnected) {
    return new ReadableStream({
      start(controller) {
        const writeText = (text) => isConnected() && controller.enqueue(new TextEncoder().encode(text));
        writeText(`data: ${JSON.stringify({ type: 'snapshot', board: network.board })}\n\n`);
        const timer = setInterval(() => writeText(': heartbeat\n\n'), 1000);
        signal.addEventListener('abort', () => clearInterval(timer));
      },
    });
  }

  function createReply(route, word) {
    if (route === 'heartbeat') return new Response(null, { status: 204 });
    return Response.json(route === 'paths' ? { accepted: true, word, points: 1 } : network.board);
  }

  network.fetch = async (request) => {
    const { signal } = request;
    signal.throwIfAborted();
    const route = getRoute(request);
    const releaseConnection = await acquireConnection(signal);
    if (outageMode === 'fail') {
      releaseConnection();
      throw new TypeError('fetch failed');
    }
    if (outageMode === 'hang' || (route === 'events' && network.areStreamsBlocked)) return waitForAbort(signal);
    if (network.deadConnectionCount > 0) {
      network.deadConnectionCount--;
      return waitForAbort(signal);
    }
    const initialOutageCount = outageCount;
    const isConnected = () => outageCount === initialOutageCount && !signal.aborted;
    async function waitOneWay() {
      await sleep(network.roundTripMs / 2, signal);
      if (!isConnected()) await waitForAbort(signal);
    }

    const word = route === 'paths' ? (await request.json()).word : undefined;
    await waitOneWay();
    network.arrivals.push({ route, word, key: request.headers.get('Idempotency-Key'), time: Date.now() });
    const reply = network.overrideReply(route) ?? (route === 'events' ? undefined : createReply(route, word));
    await waitOneWay();
    if (!reply) return new Response(createEventStream(signal, isConnected));
    releaseConnection();
    return reply;
  };
  return network;
}
