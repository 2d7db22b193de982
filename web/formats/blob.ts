// The packed parts of a link: base64url of three check bytes and raw DEFLATE.
import { Inflate, deflateSync } from 'fflate';
import { TooLarge, fromBase64, inflateUpTo } from './inflate.ts';

export const maxUnpackedBytes: number = 16 * 2 ** 20;
export const unpackedTooLarge = 'it unpacks to more than the limit of 16 MB';

/** The low 24 bits of FNV-1a. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash & 0xffffff;
}

export function packBlob(bytes: Uint8Array): string {
  const sum = checksum(bytes);
  let binary = String.fromCharCode(sum >> 16, (sum >> 8) & 0xff, sum & 0xff);
  for (const byte of deflateSync(bytes, { level: 9 })) binary += String.fromCharCode(byte);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpackBlob(blob: string, limit: number): Uint8Array {
  try {
    const packed = fromBase64(blob);
    const bytes = inflateUpTo(packed.subarray(3), limit, unpackedTooLarge, (onData) => new Inflate(onData));
    if (checksum(bytes) === ((packed[0] << 16) | (packed[1] << 8) | packed[2])) return bytes;
  } catch (error) {
    if (error instanceof TooLarge) throw error;
  }
  throw new Error('it is damaged');
}
