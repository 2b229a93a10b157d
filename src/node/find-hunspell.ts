// Finds the Hunspell dictionary that a path or a language code stands for.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';

export interface HunspellFiles {
  readonly dic: string;
  readonly aff: string;
  /** The language code or file name that it goes by. */
  readonly name: string;
  readonly licence?: string;
}

export const isLanguageCode = (text: string): boolean => /^[a-z]{2,3}(?:[-_][A-Za-z\d]{2,4})*$/.test(text);

/** A file of that name beats a language code. */
export const isHunspell = (source: string): boolean =>
  /\.dic$/i.test(source) || (isLanguageCode(source) && !existsSync(source));

function listSystemDirectories(): string[] {
  const fromEnvironment = process.env.DICPATH?.split(delimiter) ?? [];
  const defaults = ['/usr/share/hunspell', '/usr/local/share/hunspell', '/usr/share/myspell', '/Library/Spelling'];
  return [...fromEnvironment, ...defaults, join(homedir(), 'Library', 'Spelling')].filter((directory) =>
    existsSync(directory),
  );
}

function findInPackage(code: string): string | undefined {
  try {
    const require = createRequire(join(process.cwd(), 'index.js'));
    return join(dirname(require.resolve(`dictionary-${code.toLowerCase().replaceAll('_', '-')}`)), 'index.dic');
  } catch {
    return undefined;
  }
}

/** `fr` is `fr.dic`, or else `fr_FR.dic`, or else that of any region. */
function findOnSystem(code: string): string | undefined {
  const name = code.replaceAll('-', '_').toLowerCase();
  const files = listSystemDirectories().flatMap((directory) =>
    readdirSync(directory)
      .sort()
      .map((file) => join(directory, file)),
  );
  const patterns = [name, `${name}_${name}`, `${name}_[a-z]+`].map((stem) => new RegExp(`^${stem}\\.dic$`, 'i'));
  return patterns.flatMap((pattern) => files.filter((file) => pattern.test(basename(file))))[0];
}

/** npm's dictionaries are all named `index.dic`, and their package tells the rest. */
function readMetadata(dic: string): Pick<HunspellFiles, 'name' | 'licence'> {
  const manifest = join(dirname(dic), 'package.json');
  if (basename(dic) !== 'index.dic' || !existsSync(manifest)) return { name: basename(dic).slice(0, -'.dic'.length) };
  const { name, license } = JSON.parse(readFileSync(manifest, 'utf8')) as { name: string; license?: string };
  return { name: name.replace(/^dictionary-/, ''), licence: license };
}

export function findHunspell(source: string): HunspellFiles {
  const isPath = !isLanguageCode(source);
  const dic = isPath ? source : (findInPackage(source) ?? findOnSystem(source));
  if (!dic) {
    const install = `npm install dictionary-${source.toLowerCase().replaceAll('_', '-')}`;
    throw new Error(`no such file, and no spelling dictionary for that language is installed. Try "${install}".`);
  }
  const aff = dic.replace(/dic$/i, (ending) => (ending === 'DIC' ? 'AFF' : 'aff'));
  if (existsSync(dic) && !existsSync(aff)) {
    throw new Error(
      `a Hunspell dictionary needs ${aff} beside it. If it is a plain list, give it another ending than .dic.`,
    );
  }
  return { dic, aff, ...readMetadata(dic), ...(!isPath && { name: source }) };
}
