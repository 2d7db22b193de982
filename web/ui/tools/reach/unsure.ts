// Asks what a level's unsure things are, and puts each answer into the level.
import { html, nothing, svg } from 'lit-html';
import { symbols } from '../../../../build/wasm/tables.ts';
import { writeLevel } from '../../../engine/level/text.ts';
import { guessOf, namesOf } from '../../../engine/level/things.ts';
import type { Question } from '../../../engine/search/verdict.ts';
import type { LevelParts } from '../../../engine/types.ts';
import { withAnswer, withGuessAccepted } from '../../../levels/answering.ts';
import { hasCorrections, mergeCorrections, writeCorrections } from '../../../levels/corrections.ts';
import { answerFor, pickup } from '../../../levels/meaning/answers.ts';
import { noSpawn } from '../../../levels/raster/spawn.ts';
import { correctionsName } from '../../../levels/read/paths.ts';
import { someOf } from '../../../levels/report/sentences.ts';
import type { Corrections } from '../../../levels/types.ts';
import { type Key, parts, t } from '../../../text/text.ts';
import { guessText, placeText } from '../../../wording/verdicts.ts';
import { button, select } from '../../kit.ts';
import { correctionsOfGame, withCorrections } from '../../library/corrections.ts';
import { featureChoices } from '../../page/importing/features.ts';
import { download } from '../../page/share.ts';
import type { ToolContext } from '../tool.ts';

/** By the kind that a corrections file has. */
const usual: Record<string, Key> = {
  empty: 'Nothing',
  solid: 'Solid',
  'one-way': 'One-way',
  spikes: 'Deadly',
  [pickup]: 'Pick-up',
  goal: 'Goal',
};
const rarer: Record<string, Key> = {
  ladder: 'Ladder',
  spring: 'Spring',
  checkpoint: 'Checkpoint',
  spawn: 'Spawn',
  coin: 'Coin',
  refill: 'Refill',
  crumbling: 'Crumbling block',
};
const mostListed = 50;

/** With all that `corrections` say of its unsure things. */
function settled(level: LevelParts, { accept = [], answers = {} }: Corrections): LevelParts {
  return namesOf(level.unsure).reduce((sofar, name) => {
    if (Object.hasOwn(answers, name))
      return withCorrections(withAnswer(sofar, name, answerFor(name, answers[name])), {
        answers: { [name]: answers[name] },
      });
    return accept.includes(name) ? withCorrections(withGuessAccepted(sofar, name), { accept: [name] }) : sofar;
  }, level);
}

export class UnsureThings {
  readonly #context: ToolContext;
  /** The one that the view has been taken to. */
  #shown: string | undefined;
  #ofGame: { level: LevelParts; kept: Corrections; elsewhere: Corrections } | undefined;

  constructor(context: ToolContext) {
    this.#context = context;
    const { session } = context.app;
    session.listen((event) => event === 'tick' && session.run.world.state.vx !== 0 && this.#letGo(), context.signal);
    context.signal.addEventListener('abort', () => this.#letGo());
  }

  /** The questions that decide the verdict, and then all else. */
  dock(questions: readonly Question[]): unknown {
    const { level } = this.#context.app.session;
    const asked = new Set(questions.map(({ name }) => name));
    const others = namesOf(level.unsure).filter((name) => !asked.has(name));
    const count = others.length;
    const { kept, elsewhere } = this.#said();
    const known = namesOf(level.unsure).filter(
      (name) => elsewhere.accept?.includes(name) === true || Object.hasOwn(elsewhere.answers ?? {}, name),
    );
    const save = (): void => download(correctionsName, writeCorrections(kept));
    return html`${known.length > 0 ? html`<p class="line"><span>${t(known.length === 1 ? 'You have said what {names} is in another level.' : 'You have said what {names} are in another level.', { names: someOf(known) })}</span>${button(t('Use that here'), () => this.#say(elsewhere))}</p>` : nothing}
    ${questions.map((question) => this.#row(question))}
    ${
      others.length > 0
        ? html`<details>
            <summary>
              ${questions.length > 0 ? t(count === 1 ? '{count} other unsure thing' : '{count} other unsure things', { count }) : t(count === 1 ? '{count} unsure thing' : '{count} unsure things', { count })}
            </summary>
            ${others.slice(0, mostListed).map((name) => this.#row(this.#questionOn(name)))}
          </details>`
        : nothing
    }
    ${
      hasCorrections(kept)
        ? html`<p class="line">
            ${button(t('Save the corrections'), save, { icon: 'file' })}<span class="help"
              >${parts('for the game’s other levels, and for the command’s {option}', { option: html`<code>--corrections</code>` })}</span
            >
          </p>`
        : nothing
    }`;
  }

  /** Each question's name, over its place. */
  overlay(questions: readonly Question[], pixel: number): unknown {
    const { unsure } = this.#context.app.session.level;
    const names = new Set([...questions.map(({ name }) => name), ...(this.#shown === undefined ? [] : [this.#shown])]);
    return [...names].map((name) => {
      const { x, y } = questions.find((each) => each.name === name) ?? {};
      const thing = unsure.find((each) => each.name === name && (x === undefined || (each.x === x && each.y === y)));
      return thing && !thing.vague
        ? svg`<text class="asked" transform="translate(${thing.x + thing.width / 2} ${-thing.y - thing.height}) scale(${pixel})" y="-6">${name === noSpawn ? t('no spawn') : name}?</text>`
        : nothing;
    });
  }

  /** Files that are imported one by one cannot be known for one game, so what was said of any level is offered. */
  #said(): { kept: Corrections; elsewhere: Corrections } {
    const { app, library } = this.#context;
    const { level } = app.session;
    if (this.#ofGame?.level !== level) {
      const kept = correctionsOfGame(library, level.game, level);
      this.#ofGame = { level, kept, elsewhere: mergeCorrections([correctionsOfGame(library, null, level), kept]) };
    }
    return this.#ofGame;
  }

  #questionOn(name: string): Question {
    const { rows, unsure } = this.#context.app.session.level;
    const things = unsure.filter((thing) => thing.name === name);
    const { x, y, vague } = things[0];
    const guess = things.map((thing) => guessOf(rows, thing)).find((tile) => tile !== symbols.empty) ?? symbols.empty;
    return { name, x, y, guess, about: vague ? 'whole' : 'way' };
  }

  #say(corrections: Corrections): void {
    const { app } = this.#context;
    const [before, { start }] = [app.session.level, app.session.config];
    try {
      const level = settled(before, corrections);
      const spawnOf = ({ rows }: LevelParts): number => rows.join('').length - rows.join('').indexOf(symbols.spawn);
      const hasMoved = spawnOf(level) !== spawnOf(before);
      if (app.act({ type: 'edit', level: writeLevel(level), dropStart: hasMoved && !!start }) && hasMoved)
        app.act({ type: 'restart' });
    } catch (error) {
      app.notices.fail(error);
    }
    this.#letGo();
  }

  #show(question: Question): void {
    const { app, redraw } = this.#context;
    if (this.#shown === question.name) return this.#letGo();
    this.#shown = question.name;
    app.stage.holdCamera({ x: question.x + 0.5, y: question.y + 0.5, scale: app.stage.camera.scale });
    redraw();
  }

  #letGo(): void {
    if (this.#shown === undefined) return;
    this.#shown = undefined;
    this.#context.app.stage.holdCamera();
    this.#context.redraw();
  }

  #row(question: Question): unknown {
    const { name, guess, about } = question;
    const accept = (): void => this.#say({ accept: [name] });
    const answer = (kind: string): void => this.#say({ answers: { [name]: kind } });
    if (about === 'whole')
      return html`<div class="question" role="group" aria-label=${name}>
        <span>${parts('{name} could change any tile.', { name: html`<strong>${name}</strong>` })}</span
        >${button(t('Go on as the level is'), accept)}
      </div>`;
    const isGuess = (kind: string): boolean =>
      guessText(answerFor(name, kind)) === guessText(guess) &&
      kind !== pickup &&
      (kind === 'crumbling') === (guess === symbols.crumbling);
    const kinds = Object.entries({ ...usual, ...rarer }).filter(([kind]) =>
      name === noSpawn ? isGuess(kind) : kind in usual || isGuess(kind),
    );
    const more = [
      ['', t('Other…')],
      ...Object.entries(rarer)
        .filter(([kind]) => !isGuess(kind))
        .map(([kind, label]) => [kind, t(label)]),
      ...featureChoices(),
    ] as [string, string][];
    const isLikely = (kind: string): boolean => (about === 'goal' ? kind === 'goal' : isGuess(kind));
    const place = button(placeText(question), () => this.#show(question), {
      look: 'quiet',
      pressed: this.#shown === name,
    });
    return html`<div class="question" role="group" aria-label=${name === noSpawn ? t('no spawn') : name}>
      <span
        >${name === noSpawn ? parts('Does the player start at {place}?', { place }) : parts('What is {name} at {place}?', { name: html`<strong>${name}</strong>`, place })}</span
      >
      <span class="choices">
        ${kinds.map(([kind, label]) => button(name === noSpawn ? t('Yes') : t(label), isGuess(kind) ? accept : () => answer(kind), { look: isLikely(kind) ? 'primary' : undefined }))}
        ${name === noSpawn ? html`<span class="help">${t('If not, move the spawn in Edit.')}</span>` : select(t('Another answer for {name}', { name }), '', more, (kind) => kind && answer(kind))}
      </span>
    </div>`;
  }
}
