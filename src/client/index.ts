export type { paths } from '../contract/openapi.js';
export { WordgridError } from '../engine/errors.js';
export { createClient, type ClientOptions, type Schemas, type WordgridClient } from './client.js';
export type { StreamEvent } from './events.js';
export type { CommandEntry, EntryStatus, WordEntry } from './live/entries.js';
export { createLiveGame, type LiveGame, type LiveGameOptions } from './live/live-game.js';
export type { LiveStorage } from './live/saved.js';
export type { LiveView } from './live/view.js';
export { newIdempotencyKey } from './retry.js';
