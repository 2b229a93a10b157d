import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { collectDefaultMetrics } from '@prometheus-io/client';
import { validate, objectSchema, optional, boundedStringSchema, integerSchema } from '../engine/validation.js';
import { buildApp } from './app.js';
import { limitConnections, limitPipelining } from './connections.js';
import { appFields, DEFAULT_KEEP_ALIVE, type AppOptions } from './options.js';
import { Resources } from './services/resources.js';

export interface ServerOptions extends AppOptions {
  /** Default `127.0.0.1`. */
  readonly host?: string;
  /** Default 3000. 0 takes a free port. */
  readonly port?: number;
  /** Seconds for which an idle connection stays open. Default 65. It must be longer than a proxy's own. */
  readonly keepAlive?: number;
}

export interface RunningServer {
  readonly url: string;
  /** Where the games are, for people to read. */
  readonly storeLocation: string;
  /** The file with the generated API key, if the server has one. */
  readonly apiKeyFile?: string;
  /** Takes no more connections, finishes the requests under way for up to 10 seconds, and frees everything. */
  close(): Promise<void>;
}

const optionsSchema = objectSchema<ServerOptions>({
  ...appFields,
  host: optional(boundedStringSchema(1, 255)),
  port: optional(integerSchema(0, 65_535)),
  keepAlive: optional(integerSchema(1, 86_400)),
});

const SHUTDOWN_TIMEOUT_MS = 10_000;
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 15_000, connectionsCheckingInterval: 1000 };
/** For a client that stops reading. Streams stay open through their heartbeats. */
const INACTIVITY_TIMEOUT_MS = 120_000;

function createHttpServer(resources: Resources, keepAlive: number): Server {
  const { connections } = resources.limits;
  const server = createServer({ ...TIMEOUTS, keepAliveTimeout: keepAlive * 1000 }, buildApp(resources));
  server.maxConnections = connections.total;
  // A proxy's connections carry many clients.
  if (resources.options.trustProxy === undefined) limitConnections(server, connections);
  limitPipelining(server);
  return server.setTimeout(INACTIVITY_TIMEOUT_MS);
}

async function stopServer(server: Server, resources: Resources): Promise<void> {
  resources.beginShutdown();
  // A connection whose request is still unread would be closed as idle. Only the second wait is sure to follow a poll.
  await setImmediate();
  await setImmediate();
  const closed = new Promise((resolve) => server.close(resolve));
  const idleTimer = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_TIMEOUT_MS);
  await closed;
  clearInterval(idleTimer);
  clearTimeout(deadline);
  await resources.close();
}

/** Runs the app of `createApp` on an HTTP server with timeouts and limits on connections. */
export async function startServer(serverOptions: ServerOptions = {}): Promise<RunningServer> {
  const {
    host = '127.0.0.1',
    port = 3000,
    keepAlive = DEFAULT_KEEP_ALIVE,
    ...options
  } = validate(optionsSchema, serverOptions);
  const resources = new Resources(options);
  const { dictionaries, database, loader, metrics, storeLocation, apiKeyFile } = resources;
  try {
    // First, so that a bad option is reported before any list is loaded.
    const server = createHttpServer(resources, keepAlive);
    await Promise.all([dictionaries.prepare(), database.prepare()]);
    await once(server.listen({ host, port, backlog: 4096 }), 'listening').catch((error: Error) => {
      throw new Error(`Cannot listen on host ${host}, port ${port}: ${error.message}`, { cause: error });
    });
    loader.restartHostTimeouts();
    collectDefaultMetrics({ register: metrics.registry });
    const { address, family, port: actualPort } = server.address() as AddressInfo;
    const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${actualPort}`;
    let stopping: Promise<void> | undefined;
    return { url, storeLocation, apiKeyFile, close: () => (stopping ??= stopServer(server, resources)) };
  } catch (error) {
    await resources.close();
    throw error;
  }
}
