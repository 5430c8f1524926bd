/** "A, B and C", with each name isolated so that one written right to left does not reorder the others. */
export function listNames(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names.map((name) => `\u2068${name}\u2069`));
}
