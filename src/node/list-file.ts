import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';

/** A file's bytes, unzipped if need be. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const bytes = await readFile(path);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return isGzip ? gunzipSync(bytes) : bytes;
}
