// What a player's script says for certain: its engine, and the constants of Godot's own template.
import type { GameEngine } from './numbers.ts';

/** Godot's `physics/2d/default_gravity`, unless a project changes it. */
export const godotGravity = 980;
/** A script is looked at this far. */
const longest = 100_000;

const codeLine = new RegExp(
  [
    String.raw`extends [\w"]|using [\w.]{1,60};|(?:func|function) \w{1,60} ?\(|import [\w{*][^\n]{0,200} from ['"]`,
    String.raw`(?:(?:@?export|default|public|sealed|partial) ){0,3}(?:class \w{1,60}\s{0,9}(?:[{:]|extends)|(?:const|var|let) \w{1,60} ?[:=])`,
    String.raw`(?:\[[^\n\]]{1,80}\] ?){0,3}(?:(?:public|private|protected|const|static|readonly) ){0,3}(?:float|int|double) \w{1,60} ?=`,
  ]
    .map((start) => `^[ \\t]{0,40}(?:${start})`)
    .join('|'),
  'm',
);

/** `name` is empty for a paste. A scene or a map can have a script inside it, and is none. */
export function isScript(text: string, name: string): boolean {
  if (/\.(gd|cs|[cm]?js|ts|lua|gml|py)$/i.test(name)) return true;
  const start = text.slice(0, longest);
  return !/^(?:[{<]|\[gd_|%YAML|--- !u!)/.test(start.trimStart()) && codeLine.test(start);
}

export interface ScriptNumbers {
  engine?: GameEngine;
  speed?: number;
  jumpSpeed?: number;
  /** Godot's default, where the script goes by the project's gravity. */
  gravity?: number;
}

function engineOf(code: string): GameEngine | undefined {
  if (/^extends |^func |\busing Godot\b|\bCharacterBody2D\b/m.test(code)) return 'godot';
  if (/\b(UnityEngine|MonoBehaviour|SerializeField)\b/.test(code)) return 'unity';
  return /\b(Phaser|setVelocityY)\b/.test(code) ? 'phaser' : undefined;
}

/** The value of a declaration, if there is just one and it is a plain number. */
function declared(code: string, start: string, end: string): number | undefined {
  const lines = [...code.matchAll(new RegExp(`^${start} ?= ?(.*)$`, 'gm'))];
  const value = lines.length === 1 ? new RegExp(String.raw`^(- ?)?\d[\d_]*\.?\d*(?=${end})`).exec(lines[0][1]) : null;
  return value ? Number(value[0].replace(/[_ ]/g, '')) : undefined;
}

export function readScript(text: string): ScriptNumbers {
  const code = text
    .slice(0, longest)
    .replace(/\r\n?/g, '\n')
    .replace(/\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|(?:#|\/\/).*/g, '')
    .replace(/[ \t]+/g, ' ')
    .replace(/^ | $/gm, '');
  const engine = engineOf(code);
  // The template for 3D has the same names, in metres.
  if ((engine && engine !== 'godot') || /Body3D\b/.test(code)) return { engine };
  const constant = (inGdScript: string, inCSharp: string): number | undefined =>
    declared(code, `(?:const|(?:@?export )?var) ${inGdScript}(?: ?: ?(?:float|int)?)?`, '$') ??
    (engine && declared(code, String.raw`(?:\[Export\] )?public (?:const )?float ${inCSharp}`, 'f?;$'));
  const [speed, jumpSpeed] = [constant('SPEED', 'Speed'), constant('JUMP_VELOCITY', 'JumpVelocity')];
  if (speed === undefined && jumpSpeed === undefined) return { engine };
  const hasOwnGravity = /\b(?:const|var|float) _?gravity\b[^=\n]{0,20}= ?-?\d/i.test(code);
  const isDefault = /get_?gravity|default_gravity/i.test(code) ? !hasOwnGravity : !/grav/i.test(code);
  return { engine: 'godot', speed, jumpSpeed, gravity: isDefault ? godotGravity : undefined };
}
