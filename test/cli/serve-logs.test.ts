import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { CLI_PATH, findFreePort, waitUntil } from '../support/processes.js';

const OUTPUTS = {
  'a pipe that nobody reads': () => 'pipe',
  'a pipe that is closed': () => 'pipe',
  ...(existsSync('/dev/full') && { 'a full disk': () => openSync('/dev/full', 'w') }),
};

test.each(Object.keys(OUTPUTS))('with its log going to %s, the server serves, and exits on SIGTERM', async (name) => {
  const port = await findFreePort();
  const args = [CLI_PATH, 'serve', '--port', String(port), '--store', 'memory'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', OUTPUTS[name](), 'inherit'] });
  if (name.endsWith('closed')) child.stdout.destroy();
  const isWell = async () => (await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).status === 'ok';
  await waitUntil(() => isWell().catch(() => false));
  // Far more lines than a pipe holds.
  for (let round = 0; round < 250; round++)
    expect(await Promise.all(Array.from({ length: 20 }, isWell))).not.toContain(false);
  child.kill();
  expect(await once(child, 'exit')).toEqual([0, null]);
  child.stdout?.destroy();
});
