import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, transform, type Metafile } from 'esbuild';
import { rollup } from 'rollup';
import { NOTICES_BANNER, writePageNotices } from './build-page-notices.js';
import { resolvePackageFile } from './resolve-package-file.js';

const STATIC_FILES = ['index.html', 'docs.html', 'icon.svg'];
// Copied, so that users do not install swagger-ui-dist and its analytics.
const SWAGGER_FILES = ['swagger-ui-bundle.js', 'swagger-ui.css'];

const BROWSERS = ['chrome116', 'firefox124', 'safari17.4'];

/**
 * Bundles the page's script, with a lazily loaded chunk for each view. esbuild also splits off the code that those
 * chunks share, which would make the initial load seven files, so Rollup merges it again.
 */
async function buildApp(languageNames: Record<string, string>): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ['src/web/main.ts'],
    outdir: 'build/js/page',
    bundle: true,
    splitting: true,
    metafile: true,
    format: 'esm',
    define: { BUILT_LANGUAGES: JSON.stringify(languageNames) },
  });
  const bundle = await rollup({
    input: { app: 'build/js/page/main.js' },
    preserveEntrySignatures: false,
    treeshake: false,
  });
  await bundle.write({
    dir: 'dist/web',
    // `index.html` preloads the first chunk by name.
    chunkFileNames: ({ name }) => (name.startsWith('page-') ? 'page.js' : 'part-[hash].js'),
    plugins: [
      {
        name: 'minify',
        renderChunk: async (code) =>
          (await transform(code, { minify: true, format: 'esm', target: BROWSERS, banner: NOTICES_BANNER })).code,
      },
    ],
  });
  return metafile;
}

/** Writes each catalog without the sheets' text. Returns each language's own name by its locale. */
function writeCatalogs(): Record<string, string> {
  mkdirSync('dist/web', { recursive: true });
  const names = readdirSync('src/locales').map((file): [string, string] => {
    const catalog = JSON.parse(readFileSync(`src/locales/${file}`, 'utf8')) as Record<string, string>;
    const entries = Object.entries(catalog).filter(([key]) => !key.startsWith('sheet.'));
    writeFileSync(`dist/web/messages-${file}`, JSON.stringify(Object.fromEntries(entries)));
    return [basename(file, '.json'), catalog.language!];
  });
  return Object.fromEntries(names);
}

export async function buildPages(): Promise<void> {
  const appMetafile = await buildApp(writeCatalogs());
  const { metafile } = await build({
    entryPoints: ['src/web/styles/app.css', 'src/web/docs.ts'],
    entryNames: '[name]',
    outdir: 'dist/web',
    bundle: true,
    minify: true,
    format: 'esm',
    target: BROWSERS,
    banner: { js: NOTICES_BANNER, css: NOTICES_BANNER },
    metafile: true,
  });
  for (const file of STATIC_FILES) copyFileSync(`src/web/${file}`, `dist/web/${file}`);
  for (const file of SWAGGER_FILES) {
    const contents = readFileSync(resolvePackageFile(`swagger-ui-dist/${file}`), 'utf8');
    writeFileSync(`dist/web/${file}`, `${NOTICES_BANNER}\n${contents}`);
  }
  writePageNotices([appMetafile, metafile], 'dist/web');
}
