import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Creates a temporary directory for one test file. `write` returns the new file's path. */
export function useTempDirectory() {
  const path = mkdtempSync(join(tmpdir(), 'wordgrid-test-'));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  return {
    path,
    write(name, contents) {
      writeFileSync(join(path, name), contents);
      return join(path, name);
    },
  };
}
