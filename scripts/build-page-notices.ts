// Generates the third-party notices of the bundles in dist/web.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { formatNotices, readPackageLicence } from './notices.js';

const NOTICES_FILE = 'third-party-notices.txt';
const SWAGGER_DIRECTORY = 'node_modules/swagger-ui-dist';
/** The first comment of Swagger UI's bundle refers to this file by name. */
const SWAGGER_NOTICES_FILE = 'swagger-ui-bundle.js.LICENSE.txt';

/** The first line of each bundle. It is a valid comment in both JavaScript and CSS. */
export const NOTICES_BANNER = `/*! Third-party licences: see ${NOTICES_FILE} in this directory. */`;

const SUMMARY = `The scripts and style sheets in this directory contain code from the packages
below. swagger-ui-dist is swagger-ui-bundle.js and swagger-ui.css, and the
notices of its own dependencies are in ${SWAGGER_NOTICES_FILE}.`;

/** Lists the directory of the package of each input that contributes bytes to an output of `metafile`. */
function listPackageDirectories(metafile: Metafile): string[] {
  return Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
}

function formatPackageTitle(packageDirectory: string): string {
  const manifest = readFileSync(join(packageDirectory, 'package.json'), 'utf8');
  const { name, version, license } = JSON.parse(manifest) as { name: string; version: string; license?: string };
  return license === undefined ? `${name} ${version}` : `${name} ${version} (${license})`;
}

/** Writes the notices of Swagger UI and of every package in `metafiles` to `outputDirectory`. */
export function writePageNotices(metafiles: readonly Metafile[], outputDirectory: string): void {
  const packageDirectories = new Set([...metafiles.flatMap(listPackageDirectories), SWAGGER_DIRECTORY]);
  const textsByTitle = Object.fromEntries(
    [...packageDirectories].sort().map((directory) => [formatPackageTitle(directory), readPackageLicence(directory)]),
  );
  writeFileSync(join(outputDirectory, NOTICES_FILE), formatNotices(SUMMARY, textsByTitle));
  copyFileSync(join(SWAGGER_DIRECTORY, SWAGGER_NOTICES_FILE), join(outputDirectory, SWAGGER_NOTICES_FILE));
}
