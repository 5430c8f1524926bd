export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "A, B and C", with each name isolated so that one written right to left does not reorder the others. */
export function listNames(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names.map((name) => `\u2068${name}\u2069`));
}
