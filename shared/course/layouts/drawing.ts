import { advance, bearing, between, distance, type Point } from "../../geometry.ts";
import { lerp } from "../../numbers.ts";
import { type Random, seededRandom } from "../../random.ts";
import type { HoleLayout, Landform, Outline, Wood } from "../layout.ts";
import type { Ring, Tree, TreeKind } from "../model.ts";
import { simplifyRing } from "../polygons.ts";
import { toRing } from "../rings.ts";

/** In a hole's own frame: metres ahead of its back tee, and metres to the right. */
type Place = [ahead: number, right: number];
/** A place on the middle line of a band. */
type Station = [...Place, width: number];
/** A rounded patch. Its length lies `turn` degrees clockwise from straight ahead. */
type Patch = [...Place, length: number, width: number, turn?: number];

export interface HoleSketch extends Pick<HoleLayout, "name" | "par" | "strokeIndex" | "green"> {
  /** The back tee, and the bearing of straight ahead. */
  from: [x: number, z: number, bearing: number];
  /** The middle and forward tees. */
  tees: [Place, Place];
  /** Where the route turns on its way to the green. */
  corners?: Place[];
  putting: Patch;
  fairways: Station[][];
  bunkers: Patch[];
  ponds?: Station[][];
  woods?: [kinds: TreeKind[], spacing: number, ...Patch][];
  trees?: [kind: TreeKind, height: number, ...Place][];
}

interface DrawnHole {
  hole: HoleLayout;
  outlines: Outline[];
  woods: Wood[];
  trees: Tree[];
}

const SMOOTHING_PASSES = 5;
/** Metres. A band gains a station between two that are farther apart. */
const LONGEST_EDGE = 30;

export function points(pairs: [x: number, z: number][]): Point[] {
  return pairs.map(([x, z]) => ({ x, z }));
}

/** A smooth closed curve that cuts the corners of a polygon, by Chaikin's method. */
export function curve(corners: Point[]): Ring {
  let outline = corners;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    outline = outline.flatMap((to, index, all) => {
      const from = all.at(index - 1) ?? to;
      return [0.25, 0.75].map((share) => between(from, to, share));
    });
  }
  return simplifyRing(toRing(outline));
}

function randomAt({ x, z }: Point): Random {
  return seededRandom(Math.round(x * 31 + z * 17));
}

/** An oval with a waist and a bend, which differ from place to place. `whim` runs from 0 (none) to 1. */
function blob(centre: Point, degrees: number, length: number, width: number, whim: number): Ring {
  const random = randomAt(centre);
  const bend = whim * (random() < 0.5 ? -1 : 1) * lerp(0.25, 0.6, random());
  const waist = whim * lerp(0.15, 0.4, random());
  const taper = whim * (random() - 0.5) * 0.6;
  const corners = Array.from({ length: 14 }, (_, index) => {
    const angle = (index / 14) * 2 * Math.PI;
    const along = Math.cos(angle);
    const girth = 1 + waist * (2.6 * along * along - 0.6) + taper * along;
    const across = Math.sin(angle) * girth + bend * (along * along - 0.4);
    return advance(advance(centre, degrees, (along * length) / 2), degrees + 90, (across * width) / 2);
  });
  return curve(corners);
}

/** A band of changing width with round ends. Each edge wanders in and out by up to `wander` of its offset. */
function band(drawn: (Point & { width: number })[], wander: number): Ring {
  const stations = drawn.flatMap((to, index) => {
    const from = drawn[index - 1];
    if (!from || distance(from, to) < LONGEST_EDGE) return [to];
    return [{ x: (from.x + to.x) / 2, z: (from.z + to.z) / 2, width: (from.width + to.width) / 2 }, to];
  });
  const left: Point[] = [];
  const right: Point[] = [];
  stations.forEach((station, index) => {
    const random = randomAt(station);
    const [before, after] = [stations[index - 1], stations[index + 1]];
    const aim = bearing(before ?? station, after ?? station);
    const offset = (): number =>
      (station.width / 2) * (before && after ? 1 + wander * (2 * random() - 1) : 1);
    for (const turn of [...(before ? [] : [155]), 90, ...(after ? [] : [25])]) {
      left.push(advance(station, aim - turn, offset()));
      right.push(advance(station, aim + turn, offset()));
    }
  });
  return curve([...left, ...right.reverse()]);
}

/** A band of water that belongs to no one hole, in the course's coordinates. */
export function stream(stations: [x: number, z: number, width: number][]): Ring {
  return band(
    stations.map(([x, z, width]) => ({ x, z, width })),
    0.15,
  );
}

/** A horseshoe of mounds `radius` metres from a green's middle, open to a shot that comes in on `approach`. */
export function bowl(centre: Point, approach: number, radius: number): Landform[] {
  return [-108, -72, -36, 0, 36, 72, 108].map((turn) => ({
    ...advance(centre, approach + turn, radius),
    radius: radius * 0.8,
    height: 2.2,
  }));
}

/** Turns a sketch in a hole's own frame into outlines in the course's coordinates. */
export function drawHole(sketch: HoleSketch): DrawnHole {
  const { name, par, strokeIndex, green, putting, corners = [], ponds = [], woods = [], trees = [] } = sketch;
  const [x, z, aim] = sketch.from;
  const back = { x, z };
  const at = ([ahead, right]: [...Place, ...unknown[]]): Point =>
    advance(advance(back, aim, ahead), aim + 90, right);
  const patch = (shape: Patch, whim: number): Ring[] => [
    blob(at(shape), aim + (shape[4] ?? 0), shape[2], shape[3], whim),
  ];
  const along = (stations: Station[], wander: number): Ring[] => [
    band(
      stations.map((station) => ({ ...at(station), width: station[2] })),
      wander,
    ),
  ];
  const tees = { back, middle: at(sketch.tees[0]), forward: at(sketch.tees[1]) };
  return {
    hole: { name, par, strokeIndex, green, tees, route: [back, ...corners.map(at), at(putting)] },
    outlines: [
      { kind: "green", rings: patch(putting, 0.5) },
      ...sketch.fairways.map((stations): Outline => ({ kind: "fairway", rings: along(stations, 0.17) })),
      ...sketch.bunkers.map((shape): Outline => ({ kind: "bunker", rings: patch(shape, 1) })),
      ...ponds.map((stations): Outline => ({ kind: "pond", rings: along(stations, 0.35) })),
    ],
    woods: woods.map(([kinds, spacing, ...shape]) => ({ kinds, spacing, rings: patch(shape, 1) })),
    trees: trees.map(([kind, height, ...place]) => ({ kind, height, ...at(place) })),
  };
}
