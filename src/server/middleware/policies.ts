// What each of the contract's operations costs, and who may call it. docs/deployment.md has the costs too.
import type { operations } from '../../contract/openapi.js';
import type { WriteKind } from '../limits/storage-quota.js';

export interface Policy {
  /** In points. A `move` counts against the budgets for moves instead. */
  readonly cost: number | 'move';
  /** What it adds to the store, if anything. */
  readonly writes?: WriteKind;
  /** Whether a private server requires its API key for this body. */
  readonly needsApiKey?: (body: object) => boolean;
}

const FREE: Policy = { cost: 0 };
export const READ: Policy = { cost: 1 };
const MOVE: Policy = { cost: 'move', writes: 'play' };
const CREATE: Policy = { cost: 5, writes: 'create', needsApiKey: () => true };

/** Every other operation is a `READ`. */
export const POLICIES: Partial<Record<keyof operations, Policy>> = {
  playPath: MOVE,
  click: MOVE,
  startBoard: MOVE,
  endBoard: MOVE,
  sayDone: MOVE,
  sendHeartbeat: MOVE,
  takeOver: MOVE,
  revealHint: MOVE,
  createBoard: CREATE,
  createPuzzle: CREATE,
  createChallenge: CREATE,
  createSeries: CREATE,
  updateSeries: { ...CREATE, writes: 'play', needsApiKey: (body) => 'template' in body },
  // It may score every attempt again.
  updatePuzzle: { cost: 100, writes: 'play' },
  getPuzzleSheet: { cost: 5 },
  renamePlayer: { cost: 5, writes: 'play', needsApiKey: () => true },
  startAttempt: { ...CREATE, cost: 2 },
  // With options, any game would solve letters of the caller's choice.
  resetBoard: { ...CREATE, needsApiKey: (body) => Object.keys(body).some((field) => field !== 'round') },
  // On a private server only the backend assigns names. A host can still add a bot under its default name.
  joinBoard: { cost: 2, writes: 'play', needsApiKey: (body) => 'name' in body },
  renameAttempt: { ...READ, writes: 'play', needsApiKey: () => true },
  solve: { ...READ, needsApiKey: () => true },
  getHealth: FREE,
  getReadiness: FREE,
  getMetrics: FREE,
  getContract: FREE,
  getDocs: FREE,
  getPage: FREE,
  getAsset: FREE,
};

/** A browser hides a refused preflight, and would report a network error instead of the 429. */
export const PREFLIGHT: Policy = FREE;
