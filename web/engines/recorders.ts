// A few lines for each engine, which write a recording of the person's own player.
import godot from '../../native/ports/recorders/coyote_recorder.gd?raw';
import javascript from '../../native/ports/recorders/coyote-recorder.js?raw';
import unity from '../../native/ports/recorders/CoyoteRecorder.cs?raw';

export interface Recorder {
  engine: string;
  file: string;
  text: string;
}

export const recorders: readonly Recorder[] = [
  { engine: 'Godot', file: 'coyote_recorder.gd', text: godot },
  { engine: 'Unity', file: 'CoyoteRecorder.cs', text: unity },
  { engine: 'JavaScript', file: 'coyote-recorder.js', text: javascript },
];
