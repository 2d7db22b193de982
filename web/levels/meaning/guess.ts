// What a designer's names probably mean.
import { symbols } from '../../../build/wasm/tables.ts';
import { symbolFor } from '../tiles.ts';

/**
 * `collision` says outright that something is solid, where `terrain` may only be its picture. A `platform` may be solid
 * or one-way, a `landmark` may be the goal, and a `spawner` may be for anybody. A `thing` is an enemy, pick-up or trigger.
 */
export type Sense =
  | 'collision'
  | 'terrain'
  | 'platform'
  | 'one-way'
  | 'slope'
  | 'hazard'
  | 'ladder'
  | 'spring'
  | 'checkpoint'
  | 'goal'
  | 'landmark'
  | 'spawn'
  | 'spawner'
  | 'mover'
  | 'water'
  | 'thing'
  | 'scenery'
  | 'front';

/** `PlayerStart2` and `player_start` both become `player start`. */
export function words(name: string): string {
  return name
    .slice(0, 200)
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .replace(/\P{L}+/gu, ' ')
    .toLowerCase()
    .trim();
}

/** Whole words, or their plurals. `*` stands for the rest of a word, and `_` for a space that may be left out. */
function anyOf(list: string): RegExp {
  const choices = list.trim().split(/\s+/).join('|').replaceAll('*', '\\w*').replaceAll('_', ' ?');
  return new RegExp(`\\b(${choices})(e?s)?\\b`, 'g');
}

/** Words that add nothing to a marker's name. `level_end` is a goal, and `bridge_end` is not. */
const filler =
  anyOf(`point pos position location loc marker mark level map stage game the of at area zone trigger object obj
  entity tile layer default main initial first one p d left right top bottom flag door line here`);

const wholeNames: [Sense, RegExp][] = [
  [
    'spawn',
    /^((player|hero|character|protagonist|jugador|jogador|joueur|spieler|spawn|start(ing)?|begin|entry|entrance|inicio)(point|pos|position|er)?s? ?)+$/,
  ],
  ['goal', /^((player ?)?(level|game)?(end|win|victory|complete|next|meta|fin|ziel)(level|point|zone|flag)?s? ?)+$/],
];

/** The first that matches decides, so `enemy wall` is no wall and `floor spike` is no floor. */
const senses: [Sense, RegExp][] = [
  ['scenery', anyOf('(no|non|not|without)_(colli*|solid) passable intangible fake')],
  ['thing', anyOf('enem* mob monster npc boss camera cam bullet projectile ai nav* sound audio music sign*')],
  ['scenery', anyOf('back_ground* bg* backdrop back behind deco* parallax shadow fondo fundo hintergrund')],
  ['mover', anyOf('moving* elevator mover')],
  ['ladder', anyOf('*ladder* escalera escada echelle leiter climb(able)?(?!.(wall|block))')],
  ['terrain', anyOf('(lava|fire|magma|spring)_(rock|stone|brick|grass|ground) trap_door')],
  [
    'hazard',
    anyOf(`*spike* lava* magma hazard* kill* insta_kill death* dead deadly lethal fatal damag* hurt* harm* danger* trap
      bomb saw saw_blade buzz_saw thorn acid poison toxic fire flame pit dont_touch pincho espinho pique stachel*`),
  ],
  ['spring', anyOf('spring spring_board trampolin* bounc* (jump|launch)_pad')],
  ['one-way', anyOf('one_way* semi_solid* semi_colli* (jump|pass|drop|fall)_(through|thru)* top_only thin_platform')],
  ['checkpoint', anyOf('check_point* save_point respawn*')],
  ['goal', anyOf('goal* exit* finish* salida saida sortie')],
  ['spawner', anyOf('*spawn*')],
  ['water', anyOf('*water* liquid swim* agua')],
  ['slope', anyOf('slope* ramp incline')],
  [
    'collision',
    anyOf(
      '*collision* collid* colis* kollision* solid* blocked blocking blocker impassable obstacle physics static_body hit_box',
    ),
  ],
  [
    'thing',
    anyOf(`coin gem item pick_up collect* power_up key potion heart star fruit chest treasure loot bonus trigger switch lever
      button light torch path patrol waypoint text dialog* slime bat skeleton zombie`),
  ],
  ['platform', anyOf('platform plataforma plate_forme plattform ledge plank bridge')],
  ['landmark', anyOf('flag flag_pole door portal transition warp')],
  ['scenery', anyOf('sky cloud far near distant detail prop foliage plant flower bush overlay empty air none nothing')],
  [
    'terrain',
    anyOf(`wall ground terrain* floor ceiling roof block* main middle* mid_ground land full dirt earth soil grass stone rock
      brick sand snow ice mud metal wood pipe crate box barrier boundary border suelo chao pared parede sol mur boden wand`),
  ],
  ['front', anyOf('fore_ground* fg front')],
];

export function senseOf(name: string): Sense | undefined {
  const text = words(name);
  if (!text) return undefined;
  const core = text.replace(filler, '').replace(/ +/g, ' ').trim();
  return (wholeNames.find(([, pattern]) => pattern.test(core)) ??
    senses.find(([, pattern]) => text.search(pattern) >= 0))?.[0];
}

/** The tile for each sense that is one whatever is around it. */
export const tileOfSense: Partial<Record<Sense, string>> = {
  'one-way': symbols.oneWay,
  hazard: symbols.spikesUp,
  ladder: symbols.ladder,
  spring: symbols.spring,
  checkpoint: symbols.checkpoint,
  goal: symbols.goal,
  spawn: symbols.spawn,
};

export function guessTile(name: string): string {
  const sense = senseOf(name);
  const isEmpty = sense === 'water' || sense === 'scenery';
  return symbolFor(name) ?? (sense && tileOfSense[sense]) ?? (isEmpty ? symbols.empty : symbols.solid);
}
