import cors from 'cors';
import type { Request } from 'express';
import { ApiError } from '../errors.js';
import type { Middleware } from './context.js';

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** Browsers send `Sec-Fetch-Site` to HTTPS and loopback only, so the host is compared as well. */
function isSameOrigin({ headers }: Request, origin: string): boolean {
  const host = URL.parse(origin)?.host;
  return (
    headers['sec-fetch-site'] === 'same-origin' ||
    (host !== undefined && (host === headers.host || host === headers['x-forwarded-host']))
  );
}

/** Sets the CORS headers, and rejects writes from other origins. Without `allowedOrigins`, every origin is allowed. */
export function handleCors(allowedOrigins: readonly string[] | undefined): Middleware {
  const setHeaders = cors({
    origin: allowedOrigins ? [...allowedOrigins] : '*',
    methods: ['GET', 'POST', 'PATCH', 'DELETE'],
    exposedHeaders: ['Location', 'Link', 'Retry-After', 'Idempotent-Replayed', 'Date', 'RateLimit', 'RateLimit-Policy'],
    maxAge: 86_400,
    preflightContinue: true,
  });
  return (request, response, next) => {
    const { origin } = request.headers;
    if (origin === undefined) return next();
    // A browser sends a `text/plain` POST without a preflight, so the headers alone would hide only its reply.
    if (
      allowedOrigins?.includes(origin) === false &&
      !SAFE_METHODS.has(request.method) &&
      !isSameOrigin(request, origin)
    ) {
      throw new ApiError('forbidden', `The origin "${origin.slice(0, 100)}" is not allowed (--cors-origin).`);
    }
    setHeaders(request, response, next);
  };
}
