import { readdirSync } from 'node:fs';
import { Router, type ErrorRequestHandler } from 'express';
import { resolvePackagePath } from '../../node/package-files.js';
import type { Middleware, Operation } from './context.js';
import { Contract } from './contract.js';
import { POLICIES, PREFLIGHT, READ } from './policies.js';

export const UNMATCHED: Operation = { route: 'unmatched', policy: READ };

const setUnmatched: Middleware = (_request, response, next) => {
  response.locals.operation = UNMATCHED;
  next();
};

/** The only error is a broken % escape in the path. */
const ignoreError: ErrorRequestHandler = (_error, _request, _response, next) => next();

/** Finds the request's operation in the contract, and sets `locals.operation` for the middleware that follows. */
export function identifyOperation(): Router {
  const contract = new Contract();
  // Only the assets that exist are an operation, so the others cost a point, or pass on to a parent app.
  const assets = readdirSync(resolvePackagePath('dist/web')).filter((file) => /\.(js|json|css|svg|txt)$/.test(file));
  const router = Router().param('file', ({ method }, _response, next, file: string) =>
    next(['GET', 'HEAD'].includes(method) && !assets.includes(file) ? 'route' : undefined),
  );
  for (const [route, { get, post, patch, delete: remove }] of Object.entries(contract.document.paths)) {
    const specs = Object.entries({ GET: get, HEAD: get, POST: post, PATCH: patch, DELETE: remove }).filter(
      ([, spec]) => spec,
    );
    const allow = [...specs.map(([method]) => method), 'OPTIONS'].join(', ');
    const byMethod = new Map<string, Operation>([['OPTIONS', { route, allow, policy: PREFLIGHT }]]);
    for (const [method, spec] of specs) {
      const policy = POLICIES[spec!.operationId as keyof typeof POLICIES] ?? READ;
      byMethod.set(method, { route, allow, policy, validators: contract.compileValidators(spec!) });
    }
    // Express's own pattern for `/` would also match `//`.
    const pattern = route === '/' ? /^\/$/ : route.replace(/\{(\w+)\}/g, ':$1');
    router.all(pattern, (request, response, next) => {
      response.locals.operation = byMethod.get(request.method) ?? { route, allow, policy: READ };
      response.locals.pathParameters = request.params;
      next('router');
    });
  }
  return router.use(ignoreError, setUnmatched);
}
