// A plain search that shares no code with the engine. A cell is its row-major index in `flatTiles`.

function areAdjacent(a, b, rows, cols, adjacency) {
  const [[rowA, colA], [rowB, colB]] = [a, b].map((cell) => [Math.floor(cell / cols), cell % cols]);
  if (adjacency === 'hex') {
    const across = Math.abs(colA + (rowA % 2) / 2 - colB - (rowB % 2) / 2);
    return rowA === rowB ? across === 1 : Math.abs(rowA - rowB) === 1 && across === 0.5;
  }
  const getDistance = (x, y, size) =>
    Math.min(Math.abs(x - y), adjacency === 'wrap' ? size - Math.abs(x - y) : Infinity);
  const [down, across] = [getDistance(rowA, rowB, rows), getDistance(colA, colB, cols)];
  return adjacency === 'orthogonal' ? down + across === 1 : Math.max(down, across) === 1;
}

const segmenter = new Intl.Segmenter('en');

export const splitClusters = (word) =>
  /^[A-Z]*$/.test(word) ? [...word] : Array.from(segmenter.segment(word), ({ segment }) => segment);

/** Every path that spells `word`. A wildcard is one whole grapheme cluster of it. */
export function listPaths(word, flatTiles, cols, adjacency = 'all') {
  const getStep = (from, to) => `${Math.floor(to / cols) - Math.floor(from / cols)} ${(to % cols) - (from % cols)}`;
  const clusters = splitClusters(word);
  const clustersByIndex = new Map(clusters.map((cluster, at) => [clusters.slice(0, at).join('').length, cluster]));
  function extendPath(path, index) {
    if (index === word.length) return [path];
    return flatTiles.flatMap((tile, cell) => {
      const text = tile === '?' ? clustersByIndex.get(index) : tile;
      const fits =
        text !== undefined &&
        word.startsWith(text, index) &&
        !path.includes(cell) &&
        (path.length === 0 || areAdjacent(path.at(-1), cell, flatTiles.length / cols, cols, adjacency)) &&
        (adjacency !== 'line' || path.length < 2 || getStep(path[0], path[1]) === getStep(path.at(-1), cell));
      return fits ? extendPath([...path, cell], index + text.length) : [];
    });
  }
  return extendPath([], 0);
}
