import { type Steps, atOnce } from '../engine/steps.ts';

/** A streaming decompressor, as fflate and fzstd make them. */
export interface Stream {
  push(chunk: Uint8Array, final: boolean): void;
}

export function joinBytes(chunks: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let length = 0;
  for (const chunk of chunks) {
    joined.set(chunk, length);
    length += chunk.length;
  }
  return joined;
}

export class TooLarge extends Error {}

type OpenStream = (onData: (chunk: Uint8Array) => void) => Stream;

/** Decompresses `bite` bytes a step, so that a small input that claims to be huge stops soon after `limit` bytes. */
export function* inflateInSteps(
  data: Uint8Array,
  limit: number,
  tooLarge: string,
  open: OpenStream,
  bite: number,
): Steps<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const stream = open((chunk) => {
    length += chunk.length;
    if (length > limit) throw new TooLarge(tooLarge);
    chunks.push(chunk.slice());
  });
  for (let at = 0; at < data.length; at += bite) {
    stream.push(data.subarray(at, at + bite), at + bite >= data.length);
    yield;
  }
  return joinBytes(chunks);
}

export function inflateUpTo(data: Uint8Array, limit: number, tooLarge: string, open: OpenStream): Uint8Array {
  return atOnce(inflateInSteps(data, limit, tooLarge, open, 8192));
}

/** Standard or URL-safe base64. It throws on any other character but white space. */
export function fromBase64(encoded: string): Uint8Array {
  const binary = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
