import { Router } from 'express';
import type { Resources } from '../services/resources.js';

export function createHealthRouter(resources: Resources): Router {
  const { database, metrics } = resources;
  return Router()
    .get('/healthz', (_request, response) => void response.json({ status: 'ok' }))
    .get('/readyz', async (_request, response) => {
      resources.checkNotStopping();
      await database.queries.checkWritable();
      response.json({ status: 'ok' });
    })
    .get('/metrics', async (_request, response) => {
      response.setHeader('Content-Type', metrics.registry.contentType).end(await metrics.registry.metrics());
    });
}
