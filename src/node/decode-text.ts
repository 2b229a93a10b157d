// Imported on demand, since a bundled or compiled dictionary needs no decoder.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Decodes a file or, with `stream`, its next chunk. */
export type Decoder = (bytes: Uint8Array, options?: { stream: boolean }) => string;

/**
 * Returns a decoder by the WHATWG "decode" algorithm, in which a BOM overrides `encoding`. It throws on invalid bytes,
 * with a message that names `option` as the way to give the encoding.
 */
export function createDecoder(firstBytes: Uint8Array, encoding = 'utf-8', option = 'encoding'): Decoder {
  const decoder = new TextDecoder(getBOMEncoding(firstBytes) ?? encoding, { fatal: true });
  return (bytes, options) => {
    try {
      return decoder.decode(bytes, options);
    } catch {
      throw new Error(
        `its bytes are not valid ${decoder.encoding}. Save it as UTF-8 text or CSV, or name its encoding, as in ${option}=latin1.`,
      );
    }
  };
}

export const decodeText = (bytes: Uint8Array, encoding?: string, option?: string): string =>
  createDecoder(bytes, encoding, option)(bytes);
