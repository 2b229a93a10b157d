import { constants } from 'node:zlib';
import compression from 'compression';
import type { Request, Response } from 'express';
import { LARGE_BYTES } from '../limits/limits.js';
import { hasMessage, translateMessages } from '../localization.js';
import type { Locals } from '../middleware/context.js';
import type { Reply } from '../repositories/idempotency.js';
import { MergedJson, type Json } from '../serialization.js';

const JSON_TYPE = 'application/json; charset=utf-8';
/** Path segments only, so that the header cannot lead to another host. */
const FORWARDED_PREFIX = /^(?:\/[\w.~%-]+)+\/?$/;

/** A smaller reply fits in a connection's first packets. */
const MIN_COMPRESSED_BYTES = 8192;

/** Applied to large replies only, since it slows every response that it wraps. Word lists compress well at level 1. */
const enableCompression = compression({ level: 1, brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } } });

/** Writes `body` and then any `shared` bytes. A large reply counts against the memory limit until it has been read. */
function sendBody(response: Response, type: string, body: string | Uint8Array, shared?: Uint8Array): void {
  const { memory, caller, operation } = response.locals as Locals;
  const [ownBytes, sharedBytes] = [Buffer.byteLength(body), shared?.length ?? 0];
  if (ownBytes + sharedBytes >= LARGE_BYTES) {
    // An error would claim that nothing has changed, so the reply to a saved change is dropped like a lost connection.
    if (operation.policy.writes && !memory.hasCapacity(caller.client)) return void response.destroy();
    memory.checkCapacity(caller.client);
    memory.hold(caller.client, ownBytes, caller.getDisconnectSignal());
    if (shared) memory.holdShared(caller.client, shared, sharedBytes, caller.getDisconnectSignal());
  }
  if (ownBytes + sharedBytes >= MIN_COMPRESSED_BYTES) void enableCompression(response.req, response, () => undefined);
  response.setHeader('Content-Type', type).setHeader('Content-Length', ownBytes + sharedBytes);
  if (shared) response.write(body);
  response.end(shared ?? body);
}

/** Unlike `response.json`, this also takes JSON that is serialized already. */
export function sendJson<Value>(response: Response<Value, Locals>, json: NoInfer<Json<Value>>): void {
  const value = hasMessage(json) ? translateMessages(json as object, response.locals.caller.getTranslator()) : json;
  if (value instanceof MergedJson) sendBody(response, JSON_TYPE, ...value.toChunks());
  else sendBody(response, JSON_TYPE, value instanceof Uint8Array ? value : JSON.stringify(value));
}

export function sendReply<Value>(response: Response<Value, Locals>, reply: NoInfer<Reply<Json<Value>>>): void {
  if (reply.isReplay) response.setHeader('Idempotent-Replayed', 'true');
  sendJson(response.status(reply.isCreated ? 201 : 200), reply.value);
}

export const sendText = <Value>(response: Response<Value, Locals>, type: string, text: string): void =>
  sendBody(response as Response, `${type}; charset=utf-8`, text);

/** Sets `Location` to `path` as the caller sees it: under the prefix that a proxy has stripped, and the mount path. */
export function setLocation(
  { headers, baseUrl }: Pick<Request, 'headers' | 'baseUrl'>,
  response: Response,
  path: string,
): void {
  const prefix = headers['x-forwarded-prefix'];
  const proxyPrefix = typeof prefix === 'string' && FORWARDED_PREFIX.test(prefix) ? prefix.replace(/\/$/, '') : '';
  // `baseUrl` ends with the one segment of the resource's own router.
  response.setHeader('Location', proxyPrefix + baseUrl.slice(0, baseUrl.lastIndexOf('/')) + path);
}
