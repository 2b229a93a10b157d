import { isAbsolute } from 'node:path';
import { rollup } from 'rollup';

const ENTRIES = [
  'engine/index',
  'node/index',
  'server/index',
  'client/index',
  'cli/main',
  'node/optimize-worker',
  'server/workers/worker',
  'database/thread',
  'database/importers/lmdb-process',
];

/**
 * Bundles the compiled modules into a few files, since Node spends 0.5 ms on each import. Uses Rollup because esbuild
 * turns `const` into `var`, and the solver's loops need their tables to be constants.
 */
export async function bundleModules(): Promise<void> {
  const bundle = await rollup({
    input: Object.fromEntries(ENTRIES.map((entry) => [entry, `build/js/${entry}.js`])),
    external: (id, importer) => importer !== undefined && !id.startsWith('.') && !isAbsolute(id),
    // Rollup 5 wrongly drops the arguments of some functions that a dynamic import reaches.
    treeshake: false,
    plugins: [{ name: 'json', transform: (code, id) => (id.includes('.json?') ? `export default ${code}` : null) }],
    onwarn({ message }) {
      throw new Error(message);
    },
  });
  await bundle.write({
    dir: 'dist',
    chunkFileNames: 'chunks/[name]-[hash].js',
    minifyInternalExports: false,
    hoistTransitiveImports: false,
  });
}
