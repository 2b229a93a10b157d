import { EXTERNAL_DEPENDENCIES } from './programs.js';

export default function reportSkipped() {
  for (const { path, help } of Object.values(EXTERNAL_DEPENDENCIES)) if (!path) console.warn(`Skipped ${help}.`);
}
