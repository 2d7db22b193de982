// A package for Unity's Package Manager.
import licence from '../../../LICENSE?raw';
import { version } from '../../../package.json';
import { type ProjectFiles, type ProjectSource, filesUnder } from '../project.ts';
import { withMetas } from './meta.ts';
import { rulesModifiers } from './modifiers.ts';
import { eventsEnum, stateFields } from './motor-data.ts';
import { assetPath, classPath, rulesFields, tuningClass, writeTuning } from './tuning.ts';

const port = filesUnder(
  'ports/unity/',
  import.meta.glob<string>('../../../native/ports/unity/**', { query: '?raw', import: 'default', eager: true }),
);

const manifest = {
  name: 'com.coyote-playground.controller',
  version,
  displayName: 'Coyote',
  description: 'A 2D platformer character with the feel that was tuned in the Coyote playground.',
  unity: '2021.3',
  license: 'MIT',
  dependencies: { 'com.unity.modules.animation': '1.0.0', 'com.unity.modules.physics2d': '1.0.0' },
};

export function unityPackage({ engine, config, tileSize }: ProjectSource): ProjectFiles {
  return withMetas({
    ...port,
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'LICENSE.md': licence,
    'Motor/Events.cs': eventsEnum(),
    'Motor/State.Fields.cs': stateFields(),
    'Motor/Rules.Fields.cs': rulesFields(engine),
    'Motor/Rules.Modifiers.cs': rulesModifiers(engine),
    [classPath]: tuningClass(engine),
    [assetPath]: writeTuning(engine, config, tileSize),
  });
}
