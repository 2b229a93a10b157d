// Limits on connections, which apply below Express.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { getClientKey } from './limits/client-address.js';
import type { ConcurrencyLimit } from './limits/concurrency-limit.js';

const MAX_PIPELINED = 100;

/** Closes a client's connections beyond its limit. */
export function limitConnections(server: Server, limit: ConcurrencyLimit): void {
  server.on('connection', (socket) => {
    const client = getClientKey(socket.remoteAddress);
    if (!limit.hasClientCapacity(client)) return void socket.destroy();
    limit.add(client, 1);
    socket.once('close', () => limit.add(client, -1));
  });
}

/**
 * Closes a connection with more than `MAX_PIPELINED` unanswered requests, since Node parses all that one read holds.
 * The diagnostics channel also reports the requests that Node refuses without a `request` event.
 */
export function limitPipelining(server: Server): void {
  const pendingCounts = new WeakMap<Socket, number>();
  function countRequest(message: unknown): void {
    const {
      request,
      response,
      socket,
      server: receiver,
    } = message as { request: IncomingMessage; response: ServerResponse; socket: Socket; server: Server };
    if (receiver !== server) return;
    const count = (pendingCounts.get(socket) ?? 0) + 1;
    pendingCounts.set(socket, count);
    if (count > MAX_PIPELINED) socket.destroy();
    response.on('finish', () => {
      pendingCounts.set(socket, pendingCounts.get(socket)! - 1);
      // Node would discard the rest of the body, which in small chunks takes far longer than its size suggests.
      if (!request.complete && request.headers['transfer-encoding'] !== undefined) socket.destroy();
    });
  }
  server.on('listening', () => subscribe('http.server.request.start', countRequest));
  server.on('close', () => unsubscribe('http.server.request.start', countRequest));
}
