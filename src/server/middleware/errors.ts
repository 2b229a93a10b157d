// Errors as RFC 9457 replies.
import { STATUS_CODES } from 'node:http';
import { finished } from 'node:stream';
import type { NextFunction, Request, Response } from 'express';
import type { Schemas } from '../../contract/schemas.js';
import { StoreError } from '../../database/errors.js';
import { WordgridError } from '../../engine/errors.js';
import { toMessageFields } from '../../engine/messages/translator.js';
import { ApiError, type ApiErrorCode } from '../errors.js';
import type { Resources } from '../services/resources.js';
import type { Locals } from './context.js';
import { negotiateLanguage } from './language.js';

const STATUS: Readonly<Record<ApiErrorCode, number>> = {
  'invalid-json': 400,
  'invalid-request': 400,
  'invalid-board': 400,
  'invalid-rules': 400,
  'invalid-share-code': 400,
  'invalid-dictionary': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'game-over': 409,
  'game-not-over': 409,
  'game-full': 409,
  'not-started': 409,
  'already-started': 409,
  'not-multiplayer': 409,
  'wrong-round': 409,
  'wrong-revision': 409,
  'host-present': 409,
  'not-open': 409,
  closed: 409,
  'not-resettable': 409,
  'hint-unavailable': 409,
  'out-of-sequence': 409,
  'slot-taken': 409,
  'body-too-large': 413,
  'unsupported-encoding': 415,
  'work-limit': 422,
  'target-unreachable': 422,
  'idempotency-key-reused': 422,
  'rate-limited': 429,
  'internal-error': 500,
  'store-full': 503,
  'store-unavailable': 503,
  'dictionary-unavailable': 503,
  busy: 503,
};

const EVENT_STREAM = 'text/event-stream';

/** Returns undefined for an unexpected error. */
function toApiError(error: unknown): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (error instanceof WordgridError) return new ApiError(error.code, error.message, error.details);
  if (error instanceof StoreError)
    return new ApiError(error.code, error.message, error.code === 'store-full' ? { retryAfter: 60 } : {});
  return error instanceof URIError ? new ApiError('invalid-request', 'The path has an invalid % escape.') : undefined;
}

function sendProblem(request: Request, response: Response, { code, message: detail, details }: ApiError): void {
  const status = STATUS[code];
  const {
    pointer = '',
    errors = [{ pointer, detail }],
    nearest,
    playerMessage = { code: `error.${code}` },
    retryAfter = status === 503 ? 1 : undefined,
  } = details;
  // An `EventSource` gives up for good on any status but 200, so it gets an empty stream that says when to reconnect.
  if (retryAfter !== undefined && request.headers.accept === EVENT_STREAM) {
    return void response.setHeader('Content-Type', EVENT_STREAM).end(`retry: ${retryAfter * 1000}\n\n`);
  }
  if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  if (status === 415) response.setHeader('Accept-Encoding', 'gzip');
  if (retryAfter !== undefined) response.setHeader('Retry-After', retryAfter);
  const title = STATUS_CODES[status]!;
  const problem: Schemas['Problem'] = {
    type: 'about:blank',
    title,
    status,
    detail,
    code,
    ...toMessageFields(playerMessage, negotiateLanguage(response)),
    errors: status === 400 ? errors : undefined,
    nearest,
  };
  const body = Buffer.from(JSON.stringify(problem));
  response
    .status(status)
    .setHeader('Content-Type', 'application/problem+json')
    .setHeader('Content-Length', body.length);
  if (request.complete || request.headers['transfer-encoding'] !== undefined) return void response.end(body);
  // Closing the connection while the caller still sends would reset it, and the caller might never read the reply.
  response.write(body);
  finished(request.resume(), () => response.end());
}

export function handleErrors({ logger, loader }: Resources) {
  return (error: unknown, request: Request, response: Response<unknown, Locals>, _next: NextFunction): void => {
    // Host heartbeats cannot be recorded while the store fails.
    if (error instanceof StoreError) loader.restartHostTimeouts();
    const expected = toApiError(error);
    if (!expected)
      logger.error(
        { route: response.locals.operation.route, stack: (error as Error | undefined)?.stack },
        'request failed',
      );
    if (response.headersSent) response.end();
    else
      sendProblem(request, response, expected ?? new ApiError('internal-error', 'Something went wrong on the server.'));
  };
}
