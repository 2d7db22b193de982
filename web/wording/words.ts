export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** `mega-man` is Mega Man. */
export function presetLabel(name: string): string {
  return name.split('-').map(capitalised).join(' ');
}
