// The benchmarks run as plain JavaScript: a TypeScript loader transfers buffers, which slows V8's typed arrays.
import { build } from 'esbuild';

await build({
  entryPoints: ['bench/main.ts', 'bench/baseline-server.ts', 'bench/hostile-client.ts'],
  outdir: 'build/bench',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
