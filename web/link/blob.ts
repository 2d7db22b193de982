// The packed parts of a link: base64url of three check bytes and raw DEFLATE.
import { Deflate, Inflate, deflateSync } from 'fflate';
import { type Steps, atOnce } from '../engine/steps.ts';
import { TooLarge, fromBase64, inflateInSteps, joinBytes } from '../files/inflate.ts';

export const maxUnpackedBytes: number = 16 * 2 ** 20;
export const unpackedTooLarge = 'it unpacks to more than the limit of 16 MB';

/** A step packs this many bytes, or unpacks this many, which can become a thousand times as many. */
const packBite = 16_384;
const unpackBite = 1024;

/** The low 24 bits of FNV-1a. No higher bit affects them, so `before` can be the checksum of the bytes so far. */
export function checksum(bytes: Uint8Array, before = 0x811c9dc5): number {
  let hash = before;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash & 0xffffff;
}

function* checksumInSteps(bytes: Uint8Array): Steps<number> {
  const bite = 2 ** 20;
  let sum = checksum(bytes.subarray(0, bite));
  for (let at = bite; at < bytes.length; at += bite) {
    yield;
    sum = checksum(bytes.subarray(at, at + bite), sum);
  }
  return sum;
}

function* deflateInSteps(bytes: Uint8Array): Steps<Uint8Array> {
  // A stream sets up megabytes of tables, which most links have no need of.
  if (bytes.length <= packBite) return deflateSync(bytes, { level: 9 });
  const chunks: Uint8Array[] = [];
  const stream = new Deflate({ level: 9 }, (chunk) => chunks.push(chunk));
  for (let at = 0; at < bytes.length; at += packBite) {
    stream.push(bytes.subarray(at, at + packBite), at + packBite >= bytes.length);
    yield;
  }
  return joinBytes(chunks);
}

export function* packBlobInSteps(bytes: Uint8Array): Steps<string> {
  const sum = yield* checksumInSteps(bytes);
  const packed = yield* deflateInSteps(bytes);
  let binary = String.fromCharCode(sum >> 16, (sum >> 8) & 0xff, sum & 0xff);
  for (let at = 0; at < packed.length; at += packBite)
    binary += String.fromCharCode(...packed.subarray(at, at + packBite));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function packBlob(bytes: Uint8Array): string {
  return atOnce(packBlobInSteps(bytes));
}

export function* unpackBlob(blob: string, limit: number): Steps<Uint8Array> {
  try {
    const packed = fromBase64(blob);
    const data = packed.subarray(3);
    const bytes = yield* inflateInSteps(data, limit, unpackedTooLarge, (onData) => new Inflate(onData), unpackBite);
    if ((yield* checksumInSteps(bytes)) === ((packed[0] << 16) | (packed[1] << 8) | packed[2])) return bytes;
  } catch (error) {
    if (error instanceof TooLarge) throw error;
  }
  throw new Error('it is damaged');
}
