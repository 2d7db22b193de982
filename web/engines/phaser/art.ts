// Stand-in art for what is not a tile.
import { outlines } from '../../levels/outlines.ts';
import { type Ink, Inks } from '../../picture/inks.ts';
import { tag } from '../../picture/markup.ts';
import type { ProjectFiles, ProjectSource } from '../project.ts';

type Shape = [outline: string | undefined, ink: Ink];

function picture(width: number, height: number, viewBox: string, shapes: Shape[]): string {
  const inks = new Inks('light');
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox, preserveAspectRatio: 'none' };
  const paths = shapes.map(([d, fill]) => tag('path', { d, ...inks.of({ fill }) }));
  return `${tag('svg', frame, paths).source}\n`;
}

/** The hero is as large as the box. It and the enemy face right. */
export function art({ config: { params }, tileSize }: ProjectSource): ProjectFiles {
  const [width, height] = [params.extentsX, params.extentsY].map((half) => Math.ceil(2 * half * tileSize));
  const tile = (...shapes: Shape[]): string => picture(tileSize, tileSize, '0 0 16 16', shapes);
  return {
    'public/hero.svg': picture(width, height, '2 0 12 16', [
      [outlines.spawn, 'fur'],
      ['M7 7h1.5v2H7zm4 0h1.5v2H11z', 'text'],
    ]),
    'public/enemy.svg': tile(['M0 16V8a8 8 0 0 1 16 0v8z', 'danger'], ['M7 6h2v3H7zm5 0h2v3h-2z', 'text']),
    'public/hazard.svg': tile([
      'm8 0 2 3.5 4-1.5-1.5 4L16 8l-3.5 2 1.5 4-4-1.5L8 16l-2-3.5L2 14l1.5-4L0 8l3.5-2L2 2l4 1.5z',
      'danger',
    ]),
    'public/flow.svg': tile(['M1 3h4v2H1zm8 8h4v2H9z', 'metal']),
  };
}
