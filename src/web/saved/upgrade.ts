// Migrates the data that release 0.1.0 of the page stored. Its settings and bests need no migration.
import { createApiClient, toApiResult, createIdParams, isTransientError } from '../api.js';
import { loadGame, registerGame } from './games.js';
import { loadItem, removeItem } from './storage.js';

/** Moves queued by 0.1.0 have no round number. They are sent unchanged, and in a party only during round 1. */
async function sendLegacyMoves(): Promise<void> {
  const unsent = loadItem('unsent');
  if (!unsent) return;
  const client = createApiClient(loadGame(unsent.id)?.token);
  const boardResult =
    unsent.moves.length > 0 ? await toApiResult(client.GET('/boards/{id}', createIdParams(unsent.id))) : undefined;
  if (boardResult && isTransientError(boardResult)) return;
  const isSameRound = boardResult?.data && (!boardResult.data.players || boardResult.data.round === 1);
  for (const { key, move } of isSameRound ? unsent.moves : []) {
    const params = { path: { id: unsent.id }, header: { 'Idempotency-Key': key } };
    const path = 'cell' in move ? '/boards/{id}/clicks' : '/boards/{id}/paths';
    if (isTransientError(await toApiResult(client.POST(path, { params, body: move as never })))) return;
  }
  removeItem('unsent');
}

export function upgradeStorage(): void {
  for (const credentials of loadItem('seats')?.toReversed() ?? []) registerGame(credentials, true);
  removeItem('seats');
  const solo = loadItem('solo');
  if (solo && !loadGame(solo.id)) registerGame(solo, false);
  void sendLegacyMoves();
}
