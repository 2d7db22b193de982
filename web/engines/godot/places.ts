// Where the addon and the tuning are in a game. tuning_finder.gd knows the same places.
import type { ProjectFiles } from '../project.ts';

export const addon = 'addons/coyote';
/** Outside the addon, so that replacing that folder cannot touch it. */
export const tuningPath = 'tuning.tres';
/** A tuning that is here is the one in use. */
export const innerTuningPath: string = `${addon}/tuning.tres`;
export const characterPath: string = `${addon}/character.tscn`;

/** An export for a game whose tuning is inside the addon. The character's scene names it, so the inspector shows it. */
export function withInnerTuning({ [tuningPath]: tuning, ...files }: ProjectFiles): ProjectFiles {
  const reference = `[ext_resource type="Resource" path="res://${innerTuningPath}" id="tuning_tres"]\n\n`;
  return {
    ...files,
    [innerTuningPath]: tuning,
    [characterPath]: String(files[characterPath])
      .replace('[ext_resource', `${reference}$&`)
      .replace('script = ExtResource("character_gd")\n', '$&tuning = ExtResource("tuning_tres")\n'),
    'main.tscn': String(files['main.tscn']).replace(`path="res://${tuningPath}"`, `path="res://${innerTuningPath}"`),
  };
}
