import { fileURLToPath } from 'node:url';

/** The path of a file in this package. This module is two directories deep, in `src` and in `dist` alike. */
export function resolvePackagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
