import type { Resources } from '../services/resources.js';
import type { Middleware } from './context.js';

/** An API reply is never a page, so a short fixed list serves. The pages replace it with helmet's. */
export function setDefaultHeaders(resources: Resources): Middleware {
  return (_request, response, next) => {
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader(
      'Content-Security-Policy',
      "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    );
    if (resources.isStopping) response.setHeader('Connection', 'close');
    next();
  };
}
