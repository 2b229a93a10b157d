import type { Express, NextFunction, Request, Response } from 'express';
import type { Middleware } from './context.js';
import { UNMATCHED } from './operation.js';

type Handle = (request: Request, response: Response, next?: NextFunction) => void;

/**
 * Returns middleware that passes paths outside the contract on to a parent app. Express emits `mount` only for
 * `app.use`, and not for a `Router`, so a parent is recognised by the `next` function that it passes to `app.handle`.
 */
export function passOnUnmatched(app: Express, inheritsTrustProxy: boolean): Middleware {
  const mountable = app as Express & { handle: Handle };
  const handle = mountable.handle.bind(app);
  let isMounted = false;
  mountable.handle = (request, response, next) => {
    if (!next) return handle(request, response);
    const parent = request.app as Express | undefined;
    if (!isMounted && inheritsTrustProxy && parent) app.set('trust proxy', parent.get('trust proxy fn'));
    isMounted = true;
    const prototypes = [request, response].map((message) => Object.getPrototypeOf(message) as object);
    handle(request, response, (error?: unknown) => {
      [request, response].forEach((message, index) => void Object.setPrototypeOf(message, prototypes[index]!));
      next(error);
    });
  };
  return (_request, response, next) =>
    next(isMounted && response.locals.operation === UNMATCHED ? 'router' : undefined);
}
