// What there is to start from.
import { succeeds } from '../../../engine/check.ts';
import { defaultLevel, levels } from '../../../engine/level/built-in.ts';
import { type Config, defaultConfig } from '../../../link/link.ts';
import { said, t } from '../../../text/text.ts';
import { presetLabel } from '../../../wording/words.ts';
import type { Context } from '../../context.ts';
import type { IconName } from '../../kit.ts';
import { nameOf, partOf, presetAlone } from '../../library/document.ts';
import { announceUnits, asPreset, offerOwnPreset } from '../../panel/presets.ts';
import { Progress } from '../../tour/progress.ts';
import { first, steps } from '../../tour/steps.ts';
import type { MatchDoor } from '../match-door.ts';
import type { Opener } from '../opening.ts';
import type { Visit } from '../visit.ts';
import { trialGround } from './clips.ts';

export interface Doors extends Pick<Visit, 'library' | 'libraryDoor' | 'tour'> {
  opener: Opener;
  match: MatchDoor;
}

export interface Card {
  name: string;
  about: string;
  /** What its picture plays, or an icon in the place of one. */
  shows: Config | IconName;
  choose: () => void;
}

/** The rest are in the library's own list. */
const mostOwn = 3;

function tourCard({ engine }: Context, { tour }: Doors): Card {
  let done = 0;
  succeeds(() => (done = new Progress(engine, tour.progress).done.size));
  return {
    name: done > 0 ? t('Go on with the tour') : t('Take the tour'),
    about:
      done > 0
        ? t('{done} of {total} steps done.', { done, total: steps.length })
        : t('Make a bad character feel good, in ten minutes.'),
    shows: { ...defaultConfig(engine), params: { ...engine.preset('default'), ...first.params }, level: trialGround },
    choose: () => void tour.open(),
  };
}

function ownTourCards({ engine }: Context, { tour }: Doors): Card[] {
  const { from = '', progress } = tour.latestOwn ?? {};
  const cards: Card[] = [];
  succeeds(() => {
    const { done, from: params } = new Progress(engine, progress);
    if (!params) return;
    cards.push({
      name: t('Go on mending your game'),
      about: t('{done} of {total} steps done.', { done: done.size, total: steps.length }),
      shows: { ...presetAlone(engine, 'plain'), params, level: trialGround },
      choose: () => void tour.open('', from),
    });
  });
  return cards;
}

function ownCards(context: Context, { library, libraryDoor }: Doors): Card[] {
  const { engine, notices } = context;
  const documents = library.store.list().filter(({ deleted }) => !deleted);
  const cards = documents.slice(0, mostOwn).map((document): Card => {
    let shows: Card['shows'] = 'pencil';
    succeeds(() => (shows = { ...defaultConfig(engine), level: trialGround, ...partOf(engine, document) }));
    const choose = (): void => void notices.attempt(() => library.open(document));
    return { name: nameOf(document), about: document.kind === 'level' ? t('A level') : t('A tuning'), shows, choose };
  });
  const all: Card = {
    name: t('All your work'),
    about: t('Everything that you have changed or opened.'),
    shows: 'folder',
    choose: () => libraryDoor.showList(),
  };
  return documents.length > 0 ? [...cards, all] : [];
}

/** By the heading that they go under. */
export function cardsOf(context: Context, doors: Doors): [heading: string, cards: Card[]][] {
  const { engine } = context;
  const [presets, homes] = [Object.keys(engine.presets), engine.presetHomes];
  const presetCard = (preset: string): Card => {
    const [level, set] = [homes[preset]?.level, asPreset(context, preset)];
    return {
      name: presetLabel(preset),
      about: said(engine.presetDescriptions[preset]),
      shows: { ...presetAlone(engine, preset), level: level ?? trialGround },
      choose(): void {
        const isOpen = context.act(level ? { type: 'open', config: { ...presetAlone(engine, preset), level } } : set);
        if (isOpen && level) announceUnits(context, preset);
      },
    };
  };
  const lessonCard = (level: string): Card => ({
    name: said(engine.readLevel(level).title),
    about: level === defaultLevel ? t('A little of everything.') : '',
    shows: { ...defaultConfig(engine), level },
    choose: () => context.act({ type: 'choose-level', level }) && offerOwnPreset(context),
  });
  return [
    [
      t('Begin here'),
      [
        tourCard(context, doors),
        {
          name: t('Match a game'),
          about: t('From its numbers, a recording or a video clip.'),
          shows: 'target',
          choose: () => void doors.match.show(),
        },
        {
          name: t('Bring in a level'),
          about: t('A Tiled, LDtk, Godot or CSV file.'),
          shows: 'open',
          choose: () => doors.opener.pick(),
        },
        {
          name: t("Bring in a game's folder"),
          about: t('Its levels, with their tilesets.'),
          shows: 'folder',
          choose: () => doors.opener.pick('folder'),
        },
        {
          name: t('Bring in a feel'),
          about: t('A tuning, a picture or a file from Coyote.'),
          shows: 'sliders',
          choose: () => doors.opener.pick(),
        },
      ],
    ],
    [t('Your work'), [...ownTourCards(context, doors), ...ownCards(context, doors)]],
    [t('Famous games'), presets.filter((preset) => homes[preset]).map(presetCard)],
    [t('Feels'), presets.filter((preset) => !homes[preset]).map(presetCard)],
    [
      t('Lessons'),
      Object.keys(levels)
        .filter((level) => engine.presetFor(level) === 'default')
        .map(lessonCard),
    ],
  ];
}
