import { hash } from 'node:crypto';
import type { Request, Response } from 'express';
import { createInvalidOptionError } from '../../engine/errors.js';
import { ApiError } from '../errors.js';
import { getClientKey } from '../limits/client-address.js';
import type { Resources } from '../services/resources.js';
import { hashToken } from '../tokens.js';
import type { Middleware } from './context.js';
import { negotiateLanguage } from './language.js';

/** Hashes are compared, so the time of the comparison reveals nothing about a key. */
const hashApiKey = (key: string): string => hash('sha256', key);

function readToken(request: Request): string | undefined {
  // Other schemes are ignored, since a proxy may use one for its own authentication.
  const bearer = /^bearer\s+(.*)$/i.exec(request.headers.authorization ?? '')?.[1];
  const token = bearer ?? (request.url.includes('token=') ? request.query.token : undefined);
  return typeof token === 'string' ? token : undefined;
}

function createDisconnectSignal(response: Response): AbortSignal {
  const { socket } = response.req;
  if (response.closed || socket.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  function abort(): void {
    socket.off('close', abort);
    controller.abort();
  }
  // A pipelined response that waits behind another gets no event when the connection closes.
  socket.setMaxListeners(0).on('close', abort);
  response.once('close', abort);
  return controller.signal;
}

/** Sets `locals.caller`, and the `locals.memory` limit that its reply counts against. */
export function identifyCaller({ apiKeys, limits, logger }: Resources): Middleware {
  const keyHashes = new Set(apiKeys.map(hashApiKey));
  let hasWarned = false;
  function getAddress(request: Request): string | undefined {
    if (request.headers['x-forwarded-for'] === undefined) return request.socket.remoteAddress;
    if (!hasWarned && limits.rate && request.ips.length === 0) {
      hasWarned = true;
      logger.warn(
        'X-Forwarded-For came from an untrusted proxy, so all its clients share one limit: set --trust-proxy',
      );
    }
    return request.ip;
  }
  return (request, response, next) => {
    const key = request.headers['x-api-key'];
    const isTrusted = typeof key === 'string' && keyHashes.has(hashApiKey(key));
    const [client, bearer] = [getClientKey(getAddress(request)), readToken(request)];
    // A generated client may send the API key as the token too.
    const token = isTrusted && bearer === key ? undefined : bearer;
    let signal: AbortSignal | undefined;
    response.locals.memory = limits.memory;
    response.locals.caller = {
      client,
      isTrusted,
      isOperator: isTrusted && token === undefined,
      token,
      tokenHash: token === undefined ? undefined : hashToken(token),
      getTranslator: () => negotiateLanguage(response),
      addStoredBytes: (byteCount) => (isTrusted ? undefined : limits.storage?.add(client, byteCount)),
      getDisconnectSignal: () => (signal ??= createDisconnectSignal(response)),
    };
    next();
  };
}

/** Refuses a wrong API key, and on a private server a missing one. It follows the rate limit, which bounds guessing. */
export function checkApiKey({ apiKeys, options }: Resources): Middleware {
  const [isPrivate, hasOwnKeys] = [options.private, Boolean(options.apiKeys?.length)];
  if (isPrivate && apiKeys.length === 0) {
    throw createInvalidOptionError('/private', '"private" (--private) needs at least one of "apiKeys" (--api-key).');
  }
  return ({ headers, body }, response, next) => {
    const { caller, operation } = response.locals;
    const { cost, needsApiKey } = operation.policy;
    if (caller.isTrusted || cost === 0) return next();
    // Generated clients send their one token under every scheme that an operation takes.
    const key = headers['x-api-key'];
    // On a server that was given no key, the header may be a gateway's.
    if (hasOwnKeys && key !== undefined && key !== caller.token)
      throw new ApiError('unauthorized', "X-Api-Key matches none of the server's API keys.");
    if (isPrivate && needsApiKey?.(Object(body) as object)) {
      throw new ApiError('unauthorized', 'This server is private: the operation requires an API key in "X-Api-Key".');
    }
    next();
  };
}
