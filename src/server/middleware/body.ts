import { gunzipSync } from 'node:zlib';
import type { Request } from 'express';
import readRawBody from 'raw-body';
import { ApiError } from '../errors.js';
import { LARGE_BYTES, type Limits } from '../limits/limits.js';
import type { Middleware } from './context.js';

const MAX_BODY_BYTES = 256 * 1024;

const utf8 = new TextDecoder('utf-8', { fatal: true });

const createTooLargeError = (): ApiError =>
  new ApiError('body-too-large', `The body exceeds the limit of ${MAX_BODY_BYTES / 1024} KB.`);

/** The largest size that the body can have, by its headers. */
function getMaxSize({ headers }: Request): number {
  const isUnknown = headers['transfer-encoding'] !== undefined || headers['content-encoding'] !== undefined;
  return isUnknown ? MAX_BODY_BYTES : Math.min(Number(headers['content-length'] ?? 0), MAX_BODY_BYTES);
}

function decompress(bytes: Buffer, encoding = 'identity'): Buffer {
  if (bytes.length === 0 || /^identity$/i.test(encoding)) return bytes;
  if (!/^(x-)?gzip$/i.test(encoding)) {
    throw new ApiError(
      'unsupported-encoding',
      `Content-Encoding is "${encoding.slice(0, 40)}", and must be identity or gzip.`,
    );
  }
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BODY_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw createTooLargeError();
    throw new ApiError('invalid-json', 'Content-Encoding is gzip, but the body is not valid gzip.');
  }
}

function parseJson(bytes: Buffer): unknown {
  try {
    const text = utf8.decode(bytes);
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    throw new ApiError('invalid-json', `The body is not UTF-8 JSON: ${(error as Error).message}`);
  }
}

async function readJson(request: Request): Promise<unknown> {
  const { headers } = request;
  if (request.readableEnded) {
    // A body parser of the app that mounts this one has run.
    const body: unknown = request.body;
    return typeof body === 'string' || Buffer.isBuffer(body) ? parseJson(Buffer.from(body)) : (body ?? {});
  }
  const bytes = await readRawBody(request, { limit: MAX_BODY_BYTES, length: headers['content-length'] }).catch(
    ({ status }: { status?: number }) => {
      throw status === 413
        ? createTooLargeError()
        : new ApiError('invalid-json', 'The body is shorter than its Content-Length.');
    },
  );
  return parseJson(decompress(bytes, headers['content-encoding']));
}

/** Sets `request.body`. The body is JSON whatever its Content-Type, so that plain `curl -d` works. */
export function readBody({ memory }: Limits): Middleware {
  return async (request, response, next) => {
    const { operation, caller } = response.locals;
    if (!operation.validators?.body) return next();
    const maxSize = getMaxSize(request);
    if (maxSize >= LARGE_BYTES || operation.policy.writes === 'create') memory.checkCapacity(caller.client);
    if (maxSize >= LARGE_BYTES) memory.hold(caller.client, maxSize, caller.getDisconnectSignal());
    request.body = await readJson(request);
    next();
  };
}
