// The Worker that fits a recording. The fit holds its thread, so it is cancelled by ending the Worker.
import { messageOf } from '../../engine/check.ts';
import { fit } from '../../match/fit.ts';
import { type Fit, type FitOptions, UnsureAxis } from '../../match/types.ts';

export interface FitRequest extends Omit<FitOptions, 'onProgress'> {
  recording: string;
}

export type FitReply = { progress: number } | { fit: Fit } | { error: string; isUnsureAxis: boolean };

const reply = (message: FitReply): void => postMessage(message);

addEventListener('message', ({ data: { recording, ...options } }: MessageEvent<FitRequest>) => {
  fit(recording, { ...options, onProgress: (progress) => reply({ progress }) }).then(
    (found) => reply({ fit: found }),
    (error: unknown) => reply({ error: messageOf(error), isUnsureAxis: error instanceof UnsureAxis }),
  );
});
