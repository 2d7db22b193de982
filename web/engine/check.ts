// Checks of arguments, whose messages name what was given.
import type { Point } from './types.ts';

/** A value as a message shows it: short, and with text in quotes. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return isRecord(value) ? 'an object' : String(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new Error(`${what} must be ${wanted}, not ${show(value)}`);
}

export function record(what: string, value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : refuse(what, 'an object', value);
}

export function list(what: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(what, 'a list', value);
}

export function text(what: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(what, 'text', value);
}

export function finite(what: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(what, 'a finite number', value);
}

export function positive(what: string, value: unknown): number {
  return finite(what, value) > 0 ? (value as number) : refuse(what, 'above 0', value);
}

export function whole(what: string, value: unknown, max: number): number {
  const fine = Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max;
  return fine ? (value as number) : refuse(what, `a whole number from 0 to ${max}`, value);
}

export function point(what: string, value: unknown): Point {
  const { x, y } = record(what, value);
  return { x: finite(`${what}.x`, x), y: finite(`${what}.y`, y) };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The module reports a failure as a sentence, and success as an empty string. */
export function throwIf(error: string): void {
  if (error) throw new Error(error);
}

export function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
