// The attributes that change how an embed is shown, and leave its game as it is.
import { readLabels, readLook, readPoses, readUnits } from '../embedding/looks.ts';
import { isInDarkPage } from '../ui/host-theme.ts';
import type { Shell } from '../ui/shell.ts';
import { readControls, readOverlays, readPlayground, readSwitch, readTheme } from './attributes.ts';

/** `site` is the folder that the element came from. */
type Apply = (shell: Shell, value: string | null, site: string) => void;

/** Whether the last good `theme` is dark. It is undefined for `auto`. */
const fixedThemes = new WeakMap<Shell, boolean | undefined>();

/** Takes up the site's theme and colours, and the person's motion setting, as they are now. */
export function followTheme(shell: Shell): void {
  const { looks } = shell;
  const dark = fixedThemes.get(shell) ?? isInDarkPage(shell.root.host);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (dark !== looks.dark || reducedMotion !== looks.reducedMotion) shell.setLooks({ dark, reducedMotion });
  else if (looks.look === 'plain') shell.extras.update();
}

/** Each throws, and changes nothing, if its value is wrong. */
export const lookAttributes = {
  controls(shell, value): void {
    shell.shown = readControls(shell.engine, value);
  },
  overlays: (shell, value): void => shell.setLooks({ overlays: readOverlays(value) }),
  look: (shell, value): void => shell.setLooks({ look: readLook(value) }),
  sprite: (shell, value): void => shell.setLooks({ sprite: value?.trim() ?? '' }),
  poses: (shell, value): void => shell.setLooks({ poses: readPoses(value) }),
  labels: (shell, value): void => shell.setLooks({ labels: readLabels(value) }),
  scrubber: (shell, value): void => shell.setLooks({ scrubber: readSwitch('scrubber', value) }),
  units(shell, value): void {
    shell.scale.fixed = readUnits(value);
  },
  theme(shell, value): void {
    fixedThemes.set(shell, readTheme(value));
    followTheme(shell);
  },
  playground(shell, value, site): void {
    shell.base = readPlayground(value) ?? site;
  },
} satisfies Record<string, Apply>;
