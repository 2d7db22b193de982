// Decodes an MP4 or a WebM with the browser's own codecs, a few frames at a time.
import { BlobSource, Input, MATROSKA, MP4, QTFF, type VideoSample, VideoSampleSink, WEBM } from 'mediabunny';
import { checkBytes, checkLength, checkSize, limits } from './limits.ts';
import { type Source, type TimedFrame, slack, undecodable } from './source.ts';

/** The rate is that of this many frames from the start. */
const countedFrames = 240;

function fail(cause?: unknown): never {
  throw undecodable(cause);
}

export async function openVideo(file: Blob): Promise<Source> {
  checkBytes(file, limits.videoMegabytes);
  const source = new BlobSource(file, { maxCacheSize: 2 ** 21 });
  const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] });
  const track = (await input.getPrimaryVideoTrack().catch(fail)) ?? fail();
  const [width, height] = await Promise.all([track.getDisplayWidth(), track.getDisplayHeight()]).catch(fail);
  checkSize(width, height);
  const [canDecode, first, end, { averagePacketRate: fps }] = await Promise.all([
    track.canDecode(),
    track.getFirstTimestamp(),
    track.computeDuration(),
    track.computePacketStats(countedFrames),
  ]).catch(fail);
  // A clip that was cut without encoding it again has frames before 0, which are not to be shown.
  const start = Math.max(first, 0);
  checkLength(end - start);
  if (!canDecode || !(fps > 0)) fail();

  const sink = new VideoSampleSink(track);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true, alpha: false })!;
  const inFile = (time: number): number => start + Math.max(time, 0) + slack;
  const timeOf = ({ timestamp }: VideoSample): number => Math.max(timestamp - start, 0);
  const planes = new Uint8Array(width * height + 2 * Math.ceil(width / 2) * Math.ceil(height / 2));

  /** A canvas reads any frame, turned or stretched, but slowly, and leaves megabytes of garbage each time. */
  async function pixelsOf(sample: VideoSample): Promise<TimedFrame['image']> {
    const { format, rotation, flip, visibleRect } = sample;
    const isAsShown = rotation === 0 && !flip && visibleRect.width === width && visibleRect.height === height;
    if (isAsShown && (format === 'I420' || format === 'NV12')) {
      await sample.copyTo(planes);
      return { format, data: planes };
    }
    sample.draw(context, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  }
  async function frameAt(wanted: number): ReturnType<Source['frameAt']> {
    const sample = (await sink.getSample(inFile(wanted)).catch(fail)) ?? fail();
    sample.draw(context, 0, 0, width, height);
    sample.close();
    return { time: timeOf(sample), image: await createImageBitmap(context.canvas) };
  }
  async function* frames(from: number, to: number): AsyncGenerator<TimedFrame> {
    try {
      for await (const sample of sink.samples(inFile(from), inFile(Math.max(from, to)) + slack))
        yield { time: timeOf(sample), image: await pixelsOf(sample).finally(() => sample.close()) };
    } catch (error) {
      fail(error);
    }
  }
  // A browser may claim a codec, and fail at the first frame.
  (await frameAt(0)).image.close();
  return { width, height, duration: end - start, fps, frameAt, frames };
}
