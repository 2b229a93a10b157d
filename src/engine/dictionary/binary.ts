import crc32 from 'crc-32/crc32.js';
import { createInvalidOptionError, type WordgridError } from '../errors.js';
import { compactEdges, expandEdges } from './compact.js';
import { EDGE_SIZE, type GraphHeader, type GraphTables } from './layout.js';

// Little-endian 32-bit words: magic, version, CRC-32 of all that follows, a byte length for each section.
// Then the sections, each padded to four bytes, so that loading is a view and not a copy.
const MAGIC = 0x44475700; // "\0WGD": no text file starts with a NUL
/**
 * Version 2 is version 1 with its edges in the form of `compact.ts`, which opening expands. Versions 3 and 4 are those
 * two with a `letterUnit` in the header, which a reader of versions 1 and 2 would ignore.
 */
const MAX_VERSION = 4;
const getVersion = ({ letterUnit }: GraphHeader, isCompact: boolean): number =>
  (letterUnit ? 3 : 1) + (isCompact ? 1 : 0);
const SECTIONS = ['header', 'edges', 'labels', 'flags', 'spelledIds', 'spellingEnds', 'spellings'] as const;
const CHECKSUMMED_OFFSET = 12;
const SECTIONS_OFFSET = CHECKSUMMED_OFFSET + 4 * SECTIONS.length;

export interface CompiledGraph extends GraphTables {
  readonly header: GraphHeader;
  readonly checksum: number;
  readonly bytes: Uint8Array;
}

const alignToWord = (length: number): number => Math.ceil(length / 4) * 4;
const createDataView = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const createFormatError = (cause: string): WordgridError =>
  createInvalidOptionError('/bytes', `The compiled word list ${cause}.`);

export function isCompiled(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && createDataView(bytes).getUint32(0, true) === MAGIC;
}

export function encodeGraph(header: GraphHeader, tables: GraphTables, isCompact = false): Uint8Array {
  const edges = isCompact ? compactEdges(tables.edges) : tables.edges;
  const parts = { ...tables, edges, header: new TextEncoder().encode(JSON.stringify(header)) };
  const bytes = new Uint8Array(
    SECTIONS.reduce((sum, name) => sum + alignToWord(parts[name].byteLength), SECTIONS_OFFSET),
  );
  const view = createDataView(bytes);
  let offset = SECTIONS_OFFSET;
  SECTIONS.forEach((name, index) => {
    const part = parts[name];
    view.setUint32(CHECKSUMMED_OFFSET + 4 * index, part.byteLength, true);
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += alignToWord(part.byteLength);
  });
  view.setUint32(0, MAGIC, true);
  view.setUint32(4, getVersion(header, isCompact), true);
  view.setInt32(8, crc32.buf(bytes.subarray(CHECKSUMMED_OFFSET)), true);
  return bytes;
}

export type Crc32 = (bytes: Uint8Array) => number;

export function decodeGraph(input: Uint8Array, computeChecksum: Crc32 = crc32.buf): CompiledGraph {
  if (!isCompiled(input)) throw createFormatError('was not made by "wordgrid compile"');
  if (input.length < SECTIONS_OFFSET) throw createFormatError('is cut short');
  const bytes = input.byteOffset % 4 === 0 ? input : new Uint8Array(input);
  const view = createDataView(bytes);
  const version = view.getUint32(4, true);
  if (version < 1 || version > MAX_VERSION) {
    throw createFormatError(`has format version ${version}, and this release reads versions up to ${MAX_VERSION}`);
  }
  const checksum = view.getInt32(8, true);
  if (checksum !== (computeChecksum(bytes.subarray(CHECKSUMMED_OFFSET)) | 0))
    throw createFormatError('is damaged: its checksum does not match');

  let offset = bytes.byteOffset + SECTIONS_OFFSET;
  let index = 0;
  function readSection<Table>(Type: {
    new (b: ArrayBufferLike, at: number, n: number): Table;
    BYTES_PER_ELEMENT: number;
  }): Table {
    const byteLength = view.getUint32(CHECKSUMMED_OFFSET + 4 * index++, true);
    if (offset + byteLength > bytes.byteOffset + bytes.length) throw createFormatError('is cut short');
    const table = new Type(bytes.buffer, offset, Math.floor(byteLength / Type.BYTES_PER_ELEMENT));
    offset += alignToWord(byteLength);
    return table;
  }
  const graph = {
    header: parseHeader(readSection(Uint8Array)),
    edges: readSection(Int32Array),
    labels: readSection(Uint16Array),
    flags: readSection(Uint8Array),
    spelledIds: readSection(Int32Array),
    spellingEnds: readSection(Int32Array),
    spellings: readSection(Uint8Array),
    checksum,
    bytes,
  };
  const { header, edges, labels } = graph;
  const isCompact = version % 2 === 0;
  // The checksum does not cover the version.
  if (version !== getVersion(header, isCompact) || edges.length !== labels.length * (isCompact ? 1 : EDGE_SIZE))
    throw createFormatError('is damaged: its version is wrong');
  if (!isCompact) return graph;
  const expanded = expandEdges(
    new Uint8Array(edges.buffer, edges.byteOffset, edges.byteLength),
    labels,
    header.letters,
  );
  const expandedBytes = encodeGraph(header, { ...graph, edges: expanded });
  // `encodeGraph` has just computed the checksum, so it is not computed again.
  return decodeGraph(expandedBytes, () => createDataView(expandedBytes).getInt32(8, true));
}

function parseHeader(bytes: Uint8Array): GraphHeader {
  try {
    const header = JSON.parse(new TextDecoder().decode(bytes)) as GraphHeader;
    if (header.letters.every(({ letter }) => typeof letter === 'string')) return header;
  } catch {
    // Reported below, like any other header that is not ours.
  }
  throw createFormatError('has an unreadable header');
}
