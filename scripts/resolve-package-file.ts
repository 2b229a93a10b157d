import { createRequire } from 'node:module';

/** Resolves `specifier` to the path of a file in an installed package. */
export const resolvePackageFile = (specifier: string): string => createRequire(import.meta.url).resolve(specifier);
