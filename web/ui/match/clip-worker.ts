// Decodes one clip, and tracks in it.
import { messageOf } from '../../engine/check.ts';
import { checkBox, follow } from '../../match/clip/follow.ts';
import type { ClipReply, ClipRequest, Stretch } from '../../match/clip/messages.ts';
import { openSource } from '../../match/clip/open.ts';
import type { Source } from '../../match/clip/source.ts';
import type { TrackedPoint } from '../../match/clip/types.ts';

const millisecondsToReport = 100;
/**
 * Browsers free the bytes that were read only when tens of megabytes are waiting. A buffer that is never written to
 * counts toward that and takes no memory, so dropping one now and then keeps a long clip as light as a short one.
 */
const ballastBytes = 2 ** 26;
const framesToBallast = 60;

let source: Source;
const wanted = new Set<number>();
/** Each picture takes a decoder, so they are made in turn. */
let lastPicture: Promise<unknown> = Promise.resolve();

const reply = (message: ClipReply, transfer: Transferable[] = []): void => self.postMessage(message, { transfer });

async function track(id: number, { from, to, box, camera }: Stretch): Promise<void> {
  const next = await follow(source, checkBox(box));
  const points: TrackedPoint[] = [];
  let [count, reported] = [0, performance.now()];
  for await (const { time, image } of source.frames(from, to)) {
    if (!wanted.has(id)) return;
    const seen = next(image);
    points.push({ ...seen, time, camera: { x: camera.x + seen.camera.x, y: camera.y + seen.camera.y } });
    if (++count % framesToBallast === 0) void new ArrayBuffer(ballastBytes);
    if (performance.now() - reported < millisecondsToReport) continue;
    reply({ id, points: points.splice(0) });
    // A request to cancel can only arrive between tasks.
    await new Promise((resolve) => setTimeout(resolve));
    reported = performance.now();
  }
  reply({ id, points });
}

async function answer(request: ClipRequest): Promise<void> {
  const { id } = request;
  if ('open' in request) {
    source = await openSource(request.open);
    const { width, height, duration, fps } = source;
    reply({ id, result: { width, height, duration, fps } });
  } else if ('frameAt' in request) {
    const picture = lastPicture.then(() => source.frameAt(request.frameAt));
    lastPicture = picture.catch(() => undefined);
    const result = await picture;
    reply({ id, result }, [result.image]);
  } else if ('track' in request) {
    wanted.add(id);
    await track(id, request.track);
    reply({ id, result: undefined });
  }
}

self.addEventListener('message', ({ data }: MessageEvent<ClipRequest>) => {
  answer(data)
    .catch((error: unknown) => reply({ id: data.id, error: messageOf(error) }))
    .finally(() => wanted.delete(data.id));
});
