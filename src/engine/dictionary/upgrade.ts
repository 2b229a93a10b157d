import { compileWords } from './compile.js';
import { WordGraph } from './word-graph.js';

/**
 * Recompiles a list that was compiled before its script's letters were folded, since no tile matches those letters
 * now.
 */
export function upgradeGraph(graph: WordGraph): WordGraph {
  const { language } = graph;
  const { letters, licence } = graph.compiled.header;
  if (letters.every(({ letter }) => language.normalize(letter) === letter)) return graph;
  const entries = Array.from(graph.words(), (word, id) => graph.entry(id, word));
  const common = entries.filter((entry) => entry.common).map(({ word }) => word);
  const spellings = entries.map(({ word, display }) => display ?? word);
  return new WordGraph(compileWords(spellings, { ...language, common, licence: licence ?? undefined }));
}
