import { readFileSync } from 'node:fs';
import { runCommand } from '../support/stores.js';

test("--version gives the version of the changelog's newest section", async () => {
  const [, expected] = /^## (\d+\.\d+\.\d+)/m.exec(readFileSync('CHANGELOG.md', 'utf8'));
  expect((await runCommand('--version')).stdout).toBe(`${expected}\n`);
});
