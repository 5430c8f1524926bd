import { munkres } from "munkres";
import { distance, type Point } from "../../geometry.ts";
import { type HoleLine, walk } from "./lines.ts";
import { cheapest, counted, groupBy, linkedGroups } from "./lists.ts";

/** One course's holes in order of play. */
export interface Routing {
  holes: HoleLine[];
  repairs: string[];
}

const FULL_ROUND = 18;
/** Fewer holes than this, beside a course, are its strays and no course of their own. */
const FEWEST_HOLES = 4;
/** Metres from a green within which a tee can be the next. */
export const LONGEST_WALK = 450;

function numberOf(hole: HoleLine | undefined): number {
  return hole?.number ?? 0;
}

/** The walk from a chain's last green to a hole, and more for each sign that it is another course's. */
function linkCost(chain: HoleLine[], hole: HoleLine): number {
  const last = chain.at(-1) ?? hole;
  const skipped = numberOf(hole) - numberOf(last) - 1;
  const repeatsIndex =
    hole.handicap !== undefined && chain.some(({ handicap }) => handicap === hole.handicap);
  const taggedUnlike = (last.handicap === undefined) !== (hole.handicap === undefined);
  const outgrows = chain.length >= 5 && hole.length > 250 && chain.every(({ length }) => length < 210);
  return (
    walk(last, hole) +
    150 * skipped +
    (repeatsIndex ? 60 : 0) +
    (taggedUnlike ? 60 : 0) +
    (outgrows ? 300 : 0)
  );
}

/** Deals holes that share numbers into courses, so that the walks from green to tee are shortest. */
function chainByNumber(holes: HoleLine[]): HoleLine[][] {
  const chains: HoleLine[][] = [];
  for (const [, same] of [...groupBy(holes, numberOf)].sort(([one], [other]) => one - other)) {
    const pairs =
      chains.length > 0 ? munkres(same.map((hole) => chains.map((chain) => linkCost(chain, hole)))) : [];
    const chainOf = new Map(pairs);
    for (const [index, hole] of same.entries()) {
      if (!chains[chainOf.get(index) ?? -1]?.push(hole)) chains.push([hole]);
    }
  }
  return chains;
}

/** The round trip through all the holes with about the least walking: the best loops, spliced together. */
function roundTrip(holes: HoleLine[]): HoleLine[] {
  if (holes.length < 2) return holes;
  const pairs = munkres(holes.map((from) => holes.map((to) => (from === to ? 1e6 : walk(from, to)))));
  const next = new Map(pairs.map(([from, to]) => [holes[from], holes[to]]));
  const after = (hole: HoleLine): HoleLine => next.get(hole) ?? hole;
  for (;;) {
    const loop = new Set(holes.slice(0, 1));
    for (const hole of loop) loop.add(after(hole));
    const outside = holes.filter((hole) => !loop.has(hole));
    const splice = cheapest(
      [...loop].flatMap((one) => outside.map((other) => ({ one, other }))),
      ({ one, other }) =>
        walk(one, after(other)) + walk(other, after(one)) - walk(one, after(one)) - walk(other, after(other)),
    );
    if (!splice) return [...loop];
    const [fromOne, fromOther] = [after(splice.one), after(splice.other)];
    next.set(splice.one, fromOther).set(splice.other, fromOne);
  }
}

/** A round starts at the clubhouse, or failing that after the longest walk, where the tenth tee is near too. */
function orderByWalking(holes: HoleLine[], clubhouses: Point[]): HoleLine[] {
  const trip = roundTrip(holes);
  const turns = trip.map((_, index) => [...trip.slice(index), ...trip.slice(0, index)]);
  const misfit = (order: HoleLine[]): number => {
    const [first, last] = [order[0], order.at(-1)];
    if (!first || !last) return 0;
    const home = cheapest(clubhouses, (house) => distance(house, first.start), 2000);
    if (home) return distance(home, first.start) + distance(home, last.end);
    return distance(first.start, (order[9] ?? first).start) / 2 - walk(last, first);
  };
  return cheapest(turns, misfit) ?? trip;
}

/** Moves loose holes into the numbers that a chain lacks, the shortest walk first. */
function fillGaps(chain: HoleLine[], loose: Set<HoleLine>): HoleLine[] {
  const slots = new Map(chain.map((hole) => [numberOf(hole), hole]));
  const highest = numberOf(chain.at(-1));
  const total = chain.length + loose.size;
  const isWholeNine = highest === 9 && chain.length === 9 && total !== FULL_ROUND;
  const last = isWholeNine ? highest : Math.max(highest, Math.min(FULL_ROUND, total));
  for (;;) {
    const gaps = Array.from({ length: last }, (_, index) => index + 1).filter((number) => !slots.has(number));
    const fit = cheapest(
      gaps.flatMap((number) => [...loose].map((hole) => ({ number, hole }))),
      ({ number, hole }) => {
        const [before, after] = [slots.get(number - 1), slots.get(number + 1)];
        if (before && after) return (walk(before, hole) + walk(hole, after)) / 3;
        return Math.min(before ? walk(before, hole) : Infinity, after ? walk(hole, after) : Infinity);
      },
      LONGEST_WALK,
    );
    if (!fit) return [...slots].sort(([one], [other]) => one - other).map(([, hole]) => hole);
    const fault = fit.hole.number === undefined ? "has no usable number" : "has another hole's number";
    fit.hole.repairs.push(`${fault}, and was placed by the walk from green to tee`);
    fit.hole.number = fit.number;
    slots.set(fit.number, fit.hole);
    loose.delete(fit.hole);
  }
}

/** Cuts 27 or 36 holes into rounds. */
function intoRounds(holes: HoleLine[], repairs: string[]): Routing[] {
  if (holes.length < FULL_ROUND + FEWEST_HOLES) return [{ holes, repairs }];
  const cut = [
    ...repairs,
    `The club's run of ${holes.length} holes was cut into courses of at most ${FULL_ROUND}.`,
  ];
  const rounds = groupBy(holes, (hole) => Math.floor(holes.indexOf(hole) / FULL_ROUND));
  return [...rounds.values()].map((round) => ({ holes: round, repairs: [...cut] }));
}

function isNear(one: HoleLine, other: HoleLine): boolean {
  return Math.min(walk(one, other), walk(other, one)) < LONGEST_WALK;
}

/** Sorts the holes of one club into its courses. */
export function routeHoles(holes: HoleLine[], clubhouses: Point[]): Routing[] {
  const chains = chainByNumber(holes.filter(({ number }) => number !== undefined)).sort(
    (one, other) => other.length - one.length,
  );
  const courses = chains.filter(
    (chain, index) =>
      index === 0 || chain.length >= Math.min(FEWEST_HOLES, Math.max(2, chains[0]?.length ?? 0)),
  );
  const chained = new Set(courses.flat());
  const loose = new Set(holes.filter((hole) => !chained.has(hole)));
  const told =
    courses.length > 1
      ? [
          `${courses.length} courses share hole numbers here, and were told apart by the walk from each green to the next tee.`,
        ]
      : [];
  const routings = courses.flatMap((chain) => intoRounds(fillGaps(chain, loose), [...told]));

  const strays = [...loose];
  const leftOver = routings.length === 0 ? [strays] : linkedGroups(strays, isNear);
  for (const group of leftOver) {
    if (routings.length === 0 || group.length >= FEWEST_HOLES) {
      for (const hole of group) hole.number = undefined;
      const guessed =
        "The holes have no usable numbers, and were put in order by the walk from each green to the next tee.";
      routings.push(...intoRounds(orderByWalking(group, clubhouses), [guessed]));
    } else {
      for (const { repairs } of routings)
        repairs.push(`Left out ${counted(group.length, "spare hole")} with no place in the round.`);
    }
  }
  return routings;
}
