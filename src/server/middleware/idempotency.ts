import { hash } from 'node:crypto';
import type { Middleware } from './context.js';

/** Passes the `Idempotency-Key` on to the services, which save it in the same write as the change. */
export const readIdempotencyKey: Middleware = (request, response, next) => {
  const { operation, caller } = response.locals;
  const key = request.headers['idempotency-key'] as string | undefined;
  const validate = operation.validators!.header;
  if (key !== undefined && validate) {
    validate({ 'Idempotency-Key': key });
    const fingerprint = hash('sha256', operation.route + JSON.stringify(request.body), 'base64url').slice(0, 24);
    caller.idempotency = { key, fingerprint };
  }
  next();
};
