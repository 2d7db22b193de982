/** Whether a file is meant as a clip. One of a kind that cannot be decoded is too, and is told what to do. */
export function isClip({ name, type }: File): boolean {
  return /\.(mp4|m4v|mov|webm|mkv|avi|gif)$/i.test(name) || /^(video\/(?!mp2t)|image\/gif$)/.test(type);
}
