import type { Express } from 'express';
import { validate, objectSchema } from '../engine/validation.js';
import { buildApp } from './app.js';
import { appFields, type AppOptions } from './options.js';
import { Resources } from './services/resources.js';

export type { DictionarySource } from './services/dictionaries.js';
export { startServer, type RunningServer, type ServerOptions } from './listen.js';
export type { AppOptions };

export type WordgridApp = Express & {
  /** Ends event streams, worker threads and the use of the store. */
  close(): Promise<void>;
};

/** The API and the pages as an Express app, to listen with or to mount in another. */
export function createApp(options: AppOptions = {}): WordgridApp {
  const resources = new Resources(validate(objectSchema(appFields), options));
  try {
    const app = Object.assign(buildApp(resources), { close: () => resources.close() });
    // If this fails, each request is a 503, and the cause is logged.
    resources.database.prepare().catch((error: Error) => resources.logger.error(error.message));
    return app;
  } catch (error) {
    void resources.close();
    throw error;
  }
}
