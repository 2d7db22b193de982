// The help of the parameters that an embed does not open on. It is 4 kB, so an embed loads it on use.

/** In the order of the table. A row's `help` is empty until this has it. */
export const laterHelp: string[] = [];

let learning: Promise<void> | undefined;

export function learnHelp(): Promise<void> {
  learning ??= import('../../build/wasm/help.ts').then(({ help }) => void Object.assign(laterHelp, help));
  return learning;
}
