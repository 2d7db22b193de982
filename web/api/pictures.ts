import { finite, record, refuse, show } from '../engine/check.ts';
import { checkLog } from '../engine/runs/replay.ts';
import { type SolverEngine, loadSolver } from '../engine/modules/solver.ts';
import { checkLabels, oneOf } from '../embedding/looks.ts';
import { drawDiagram } from '../picture/diagram.ts';
import { type Frame, frames } from '../picture/framing.ts';
import { type Theme, themes } from '../picture/inks.ts';
import { type SubjectOptions, subjectOf } from '../picture/subject.ts';
import type { Stretch } from '../link/stretch.ts';
import { readTileSize } from '../wording/units.ts';
import { type LinkFields, configOf } from './links.ts';

export interface PictureFields extends LinkFields, SubjectOptions {
  theme?: Theme;
  frame?: Frame;
}

/** The solver's module can trace arcs. The headless one leaves that out, to be small. */
let loading: Promise<SolverEngine> | undefined;

/** `warnings` is what `decodeLink` adds. */
const fieldNames =
  'preset params edits label level start title view b inputs changes from warnings theme frame stretch labels rejoins tileSize perSecond'.split(
    ' ',
  );

function checkStretch(stretch: unknown): Stretch {
  const { from, to, ...rest } = record('The stretch', stretch);
  for (const key in rest) throw new Error(`A stretch has from and to, but no ${key}`);
  const seconds = (name: string, value: unknown): number | undefined =>
    value === undefined || finite(`The stretch's ${name}`, value) >= 0
      ? (value as number | undefined)
      : refuse(`The stretch's ${name}`, 'at least 0', value);
  return { from: seconds('from', from), to: seconds('to', to) };
}

export async function picture(fields: PictureFields): Promise<string> {
  const { theme = 'auto', frame = 'auto', stretch, labels, tileSize, rejoins = true } = record('The fields', fields);
  const { perSecond = false } = fields;
  const engine = await (loading ??= loadSolver().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
  const [config, log] = [configOf(engine, fields), checkLog(engine, fields)];
  const stray = Object.keys(fields).find((key) => !fieldNames.includes(key));
  if (stray) throw new Error(`A picture has no field ${show(stray)}`);
  const hasRun = log.inputs.length > 0;
  if (stretch !== undefined && !hasRun) throw new Error('A stretch needs a run, and there is none');
  if (labels !== undefined && !config.b) throw new Error('The labels are for two tunings, and there is only one');
  const drawing = { theme: oneOf('The theme', themes, theme), frame: oneOf('The frame', frames, frame) };
  const subject = subjectOf(
    engine,
    { config, log: hasRun ? log : undefined },
    {
      stretch: checkStretch(stretch ?? {}),
      labels: labels === undefined ? undefined : checkLabels(labels),
      tileSize: tileSize === undefined ? undefined : readTileSize(String(finite('The tile size', tileSize))),
      perSecond: typeof perSecond === 'boolean' ? perSecond : refuse('perSecond', 'true or false', perSecond),
      rejoins: typeof rejoins === 'boolean' ? rejoins : refuse('rejoins', 'true or false', rejoins),
    },
  );
  return drawDiagram(subject, drawing);
}
