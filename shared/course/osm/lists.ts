export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The item that costs least, if any costs less than `most`. */
export function cheapest<Item>(
  items: Item[],
  costOf: (item: Item) => number,
  most = Infinity,
): Item | undefined {
  let best: Item | undefined;
  let least = most;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}

/** The groups whose members are linked, directly or through others. */
export function linkedGroups<Item>(items: Item[], linked: (one: Item, other: Item) => boolean): Item[][] {
  const left = new Set(items);
  const groups: Item[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group) {
      for (const other of left) if (linked(member, other) && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}

/** "hole 3", or "holes 3, 7 and 9 to 12". The numbers must rise. */
export function holesNamed(numbers: number[]): string {
  if (numbers.length === 1) return `hole ${numbers[0]}`;
  const runs = [...groupBy([...numbers.entries()], ([index, number]) => number - index).values()];
  const names = runs.flatMap((run) =>
    run.length > 2 ? [`${run[0]?.[1]} to ${run.at(-1)?.[1]}`] : run.map(([, number]) => `${number}`),
  );
  return `holes ${new Intl.ListFormat("en-GB").format(names)}`;
}
