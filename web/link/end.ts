import { inLatestEdition } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import { Run } from '../engine/runs/run.ts';
import type { Config, Link } from './link.ts';

/** The tuning and level that a link shares. With a replay, those are the ones that it ends with, as the page shows. */
export function sharedConfig(engine: Engine, { config, log }: Link): Config {
  if (!log?.changes.length) return config;
  const run = new Run(engine, config, log);
  const { params, level } = run.end;
  run.dispose();
  const isRedrawn = log.changes.some((change) => change.level !== undefined || change.tiles);
  return inLatestEdition(engine, { ...config, params, level: isRedrawn ? level : config.level });
}
