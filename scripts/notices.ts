// Reads and formats third-party licence texts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Concatenates the licence and NOTICE files in `packageDirectory`. Throws if it has no licence file. */
export function readPackageLicence(packageDirectory: string): string {
  const fileNames = readdirSync(packageDirectory).sort();
  const licenceFiles = fileNames.filter((name) => /^(?:licen[cs]e|copying)\b/i.test(name));
  if (licenceFiles.length === 0) throw new Error(`${packageDirectory} has no LICENSE or COPYING file.`);
  const noticeFiles = fileNames.filter((name) => /^notice\b/i.test(name));
  return [...noticeFiles, ...licenceFiles].map((name) => readFileSync(join(packageDirectory, name), 'utf8')).join('\n');
}

/** Formats `summary` and one section for each entry of `textsByTitle`, with LF line ends and no trailing spaces. */
export function formatNotices(summary: string, textsByTitle: Readonly<Record<string, string>>): string {
  const sections = Object.entries(textsByTitle).map(([title, text]) => `==== ${title} ====\n\n${text.trim()}`);
  return `${[summary, ...sections].join('\n\n').replace(/[ \t\r]+$/gm, '')}\n`;
}
