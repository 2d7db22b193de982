import { join, posix } from 'node:path';
import type { ExportOptions } from '../api/exporting.ts';
import { loadCoyote } from '../api/index.ts';
import { refuse } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { loadHeadless } from '../engine/modules/headless.ts';
import { writeConfig } from '../link/config-file.ts';
import { forEngines, notesOn } from '../engines/export.ts';
import { addon, innerTuningPath, tuningPath, withInnerTuning } from '../engines/godot/places.ts';
import type { ProjectFiles } from '../engines/project.ts';
import { type TargetName, isTarget, targets } from '../engines/targets.ts';
import { looksLikeLink } from '../files/text.ts';
import { readTuningFile } from '../tuning-files/read.ts';
import { readTileSize } from '../wording/units.ts';
import { readLevel } from './level-file.ts';
import { type Flags, configText, readFields, refuseLevelOptions, withoutReplay } from './options.ts';
import { writeListed } from './receipt.ts';
import { print, report } from './terminal.ts';

function write(folder: string, files: ProjectFiles, { force }: Flags): void {
  writeListed(folder, files, {
    name: '.coyote-export',
    force,
    advice: (paths) =>
      paths.includes('project.godot') || paths.includes('main.tscn')
        ? 'To add the character to that game, or update it, give --only addons/coyote. To replace the game, give --force'
        : 'Choose another folder, or overwrite with --force',
  });
}

async function exportTraces(folder: string, values: Flags): Promise<number> {
  if (values.tileSize !== undefined) throw new Error('Traces are in tiles, so they take no --tile-size');
  if (values.only !== undefined) throw new Error('Traces take no --only');
  const [{ loadRecorder }, { isDriven, recordTrace, tracedTunings }] = await Promise.all([
    import('../engine/modules/recorder.ts'),
    import('../engines/traces.ts'),
  ]);
  const [engine, coyote] = await Promise.all([loadRecorder(), loadCoyote()]);
  const notes: string[] = [];
  let tunings = tracedTunings(engine);
  if (values.config !== undefined) {
    const { configOf } = await import('../api/links.ts');
    const own = configOf(engine, await withoutReplay(await readFields(coyote, values.config, notes)));
    notes.push(...notesOn(own));
    tunings = new Map(Array.from({ length: 10 }, (_, index) => [`tuning-${index + 1}`, forEngines(engine, own)]));
  }
  const files = [...tunings].flatMap(([name, config], index) => [
    [`${name}.json`, writeConfig(config)],
    [`${name}.csv`, recordTrace(engine, config.params, index + 1, isDriven(name))],
  ]);
  write(folder, Object.fromEntries(files) as ProjectFiles, values);
  report(...notes);
  print(`Wrote ${tunings.size} traces, each with its tuning, to ${join(folder)}`);
  return 0;
}

/** Godot's tuning comes with its addon, and answers to either of its places. */
const bringingTuning = [posix.dirname(addon), addon, tuningPath, innerTuningPath];

/** A file or a folder, with Unity's .meta for it. */
function partOf(files: ProjectFiles, path: string): ProjectFiles {
  const part = posix.normalize(path.replaceAll('\\', '/')).replace(/\/$/, '');
  const names = [part, `${part}.meta`, ...(bringingTuning.includes(part) ? [tuningPath, innerTuningPath] : [])];
  const kept = Object.entries(files).filter(([name]) => names.includes(name) || name.startsWith(`${part}/`));
  if (kept.length > 0) return Object.fromEntries(kept);
  const tops = new Set(Object.keys(files).map((name) => name.replace(/\/.*|\.meta$/, '')));
  return refuse('--only', `a file or folder of the export, which has ${[...tops].join(', ')}`, path);
}

/** A link that names no level opens with its preset's, which is no request to replace a game's own. */
async function levelOfLink(engine: Engine, link: string): Promise<ExportOptions> {
  const fields = await (await import('../api/links.ts')).decodeLink(engine, link);
  const { level, start } = await withoutReplay(fields);
  return /[#&;](level|map|start)=/i.test(link) || level !== fields.level ? { level, start } : {};
}

/** Only what `--config` holds. A tuning brings its title and edits, even if it has none. */
async function configured(engine: Engine, target: TargetName, config: string, notes: string[]): Promise<ExportOptions> {
  const source = configText(engine, config);
  const { title, view, tuning, scale, notes: read } = await readTuningFile(engine, source);
  notes.push(...read);
  const options: ExportOptions = {
    ...((tuning ?? title) && { title }),
    ...(view && { view }),
    ...(tuning && { edits: undefined, ...tuning }),
    ...(scale?.unit === targets[target].unit && { tileSize: scale.tileSize }),
  };
  return looksLikeLink(source) ? { ...options, ...(await levelOfLink(engine, source)) } : options;
}

async function exportProject(
  name: TargetName,
  folder: string,
  file: string | undefined,
  values: Flags,
): Promise<number> {
  const [coyote, engine, { layouts, readEarlierExport }] = await Promise.all([
    loadCoyote(),
    loadHeadless(),
    import('./earlier-export.ts'),
  ]);
  const { config, only, force } = values;
  const notes: string[] = [];
  const asked = config === undefined ? {} : await configured(engine, name, config, notes);
  if (file !== undefined)
    Object.assign(asked, { level: await readLevel(coyote, file, values, notes), start: undefined });
  if (values.tileSize !== undefined) asked.tileSize = readTileSize(values.tileSize);

  const { label, unit, next } = targets[name];
  const earlier = await readEarlierExport(engine, name, folder);
  const tileSize = asked.tileSize ?? earlier.options.tileSize ?? targets[name].tileSize;
  const project = await coyote.exportProject(name, { ...earlier.options, ...asked, tileSize });
  const whole = earlier.tuningPath === innerTuningPath ? withInnerTuning(project.files) : project.files;
  const files = only === undefined ? whole : partOf(whole, only);

  const layout = layouts[name];
  const unread = [
    { path: earlier.tuningPath, problem: !asked.params && earlier.problems.tuning, remedy: 'a tuning with --config' },
    { path: layout.level?.path ?? '', problem: !asked.level && earlier.problems.level, remedy: 'a level as FILE' },
  ];
  for (const { path, problem, remedy } of unread.filter(({ problem }) => problem)) {
    const sentence = `${join(folder, path)} cannot be read, so what it holds cannot be kept. ${problem}.`;
    if (path in files && !force) throw new Error(`${sentence} Mend it, or give ${remedy}, and --force to replace it`);
    notes.push(sentence);
  }
  // The file itself stays, with whatever a game has added to it. Phaser's is in tiles, so it suits any size.
  // An addon that came in a zip needs --force to be updated, which is no request to write the game's tuning again.
  const isBesideAddon = only !== undefined && `${addon}/character.gd` in files;
  const keepsTuning = earlier.hasTuning && config === undefined && (!force || isBesideAddon);
  const isKept = keepsTuning && (name === 'phaser' || tileSize === earlier.options.tileSize);
  write(
    folder,
    Object.fromEntries(Object.entries(files).filter(([path]) => !isKept || path !== earlier.tuningPath)),
    values,
  );

  const kept = [
    earlier.hasTuning && !asked.params && 'tuning',
    earlier.options.level && !asked.level && 'level',
    earlier.options.tileSize && !asked.tileSize && 'tile size',
  ].filter((part) => typeof part === 'string');
  report(...notes, ...project.notes);
  if (kept.length > 0) report(`Kept the ${new Intl.ListFormat('en-GB').format(kept)} that ${folder} had.`);
  print(
    `Wrote ${only === undefined ? '' : `${only} of `}a ${label} to ${folder}, at ${tileSize} ${tileSize === 1 ? unit.replace(/s$/, '') : unit} to a tile.`,
    ...(only === undefined ? [next] : []),
    ...(isBesideAddon ? [`Its tuning is ${join(folder, earlier.tuningPath)}.`] : []),
  );
  return 0;
}

/** Returns the exit code. */
export async function exportTo(operands: string[], values: Flags): Promise<number> {
  const [name, folder, file] = [operands[0].toLowerCase(), operands[1], operands.at(2)];
  if (name !== 'traces' && !isTarget(name))
    refuse('What to export', [...Object.keys(targets), 'traces'].join(' or '), operands[0]);
  if (file !== undefined && (name === 'traces' || !targets[name].hasLevel))
    throw new Error(`export ${name} takes no level. A tuning goes after --config`);
  if (file === undefined) refuseLevelOptions(values, folder);
  if (name === 'traces') return exportTraces(folder, values);

  return exportProject(name, folder, file, values);
}
