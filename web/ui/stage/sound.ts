// Synthesised sound. It loads, and makes its AudioContext, only when the person asks for it.
import type { EventName } from '../../engine/types.ts';
import type { Session } from '../session/session.ts';

/** The moves that have no event, and sound as they begin. */
const onsets = ['gliding', 'pounding', 'swimming'] as const;

/** A wave, the pitches that it slides from and to in Hz, and its length in seconds. */
const tones: Partial<Record<EventName | (typeof onsets)[number], [OscillatorType, number, number, number]>> = {
  groundJump: ['triangle', 260, 560, 0.11],
  coyoteJump: ['triangle', 330, 760, 0.13],
  wallJump: ['triangle', 300, 640, 0.1],
  airJump: ['sine', 440, 900, 0.12],
  climbJump: ['triangle', 280, 600, 0.1],
  ladderJump: ['triangle', 260, 560, 0.11],
  grabbedWall: ['sine', 190, 120, 0.05],
  tired: ['sine', 330, 110, 0.2],
  landed: ['sine', 130, 55, 0.08],
  dashed: ['sawtooth', 520, 140, 0.14],
  sprung: ['sine', 160, 980, 0.26],
  hoppedOver: ['triangle', 200, 340, 0.09],
  gliding: ['sine', 240, 420, 0.3],
  pounding: ['triangle', 880, 300, 0.16],
  pounded: ['square', 110, 30, 0.22],
  swimming: ['sine', 720, 130, 0.2],
  swam: ['sine', 170, 430, 0.13],
  collected: ['square', 1320, 1980, 0.12],
  refilled: ['triangle', 700, 1750, 0.22],
  stomped: ['square', 150, 520, 0.11],
  crumbled: ['sawtooth', 95, 35, 0.26],
  checkpoint: ['sine', 660, 990, 0.2],
  finished: ['triangle', 520, 1560, 0.55],
  died: ['square', 240, 50, 0.28],
};

export function playSound(session: Session, signal: AbortSignal): void {
  if (signal.aborted) return;
  const audio = new AudioContext();
  signal.addEventListener('abort', () => void audio.close());
  let before = session.run.world.state;
  session.listen((event) => {
    const { state } = session.run.world;
    const { events } = state;
    const begun: string[] = onsets.filter((name) => state[name] && !before[name]);
    before = state;
    if (event !== 'tick' || (!events && begun.length === 0) || session.config.view.volume === 0) return;
    // Safari starts a context suspended unless it is made in the click itself, and a call on iOS interrupts it.
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
    for (const [name, [type, from, to, seconds]] of Object.entries(tones)) {
      if (!begun.includes(name) && !(events & session.engine.events[name as EventName])) continue;
      const end = audio.currentTime + seconds;
      const wave = new OscillatorNode(audio, { type });
      const gain = new GainNode(audio);
      wave.frequency.setValueAtTime(from, audio.currentTime).exponentialRampToValueAtTime(to, end);
      const loudness = session.config.view.volume * (type === 'sine' || type === 'triangle' ? 0.4 : 0.12);
      gain.gain.setValueAtTime(loudness, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
      wave.connect(gain).connect(audio.destination);
      wave.start();
      wave.stop(end);
    }
  }, signal);
}
