export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
