import { setImmediate } from 'node:timers/promises';
import type { Middleware } from './context.js';

let nextIteration: Promise<unknown> | undefined;

/**
 * Resumes all the requests of one iteration of the event loop together, so that they pass through each later stage
 * together. That keeps a stage's code in the CPU cache, and their replies wake a proxy or client once.
 */
export const batchRequests: Middleware = async ({ method, socket }, _response, next) => {
  await (nextIteration ??= setImmediate().then(() => (nextIteration = undefined)));
  // A closed connection can leave many pipelined reads, whose replies nobody would get.
  if (method !== 'GET' || !socket.destroyed) next();
};
