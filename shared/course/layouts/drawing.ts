import { advance, bearing, lerp, type Point, RADIANS_PER_DEGREE } from "../../geometry.ts";
import { seededRandom } from "../../random.ts";
import type { HoleLayout, Outline, Wood } from "../layout.ts";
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

export interface DrawnHole {
  hole: HoleLayout;
  outlines: Outline[];
  woods: Wood[];
  trees: Tree[];
}

const SMOOTHING_PASSES = 5;

export function points(pairs: [x: number, z: number][]): Point[] {
  return pairs.map(([x, z]) => ({ x, z }));
}

/** A smooth closed curve that cuts the corners of a polygon, by Chaikin's method. */
export function curve(corners: Point[]): Ring {
  let outline = corners;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    outline = outline.flatMap((to, index, all) => {
      const from = all.at(index - 1) ?? to;
      return [0.25, 0.75].map((share) => ({ x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) }));
    });
  }
  return simplifyRing(toRing(outline));
}

/** An oval with lobes, which differ from place to place. `lobes` is their depth as a share of its size. */
function blob(centre: Point, degrees: number, length: number, width: number, lobes: number): Ring {
  const random = seededRandom(Math.round(centre.x * 31 + centre.z * 17));
  const waves = [3, 4, 5].map((count) => ({
    count,
    phase: random() * 2 * Math.PI,
    depth: (lobes * 3) / count ** 1.4,
  }));
  const corners = Array.from({ length: 20 }, (_, index) => {
    const angle = index * 18 * RADIANS_PER_DEGREE;
    const swell = waves.reduce(
      (sum, { count, phase, depth }) => sum + depth * Math.sin(count * angle + phase),
      1,
    );
    const ahead = advance(centre, degrees, (Math.cos(angle) * swell * length) / 2);
    return advance(ahead, degrees + 90, (Math.sin(angle) * swell * width) / 2);
  });
  return curve(corners);
}

/** A band of changing width with round ends. */
function band(stations: (Point & { width: number })[]): Ring {
  const left: Point[] = [];
  const right: Point[] = [];
  stations.forEach((station, index) => {
    const [before, after] = [stations[index - 1], stations[index + 1]];
    const aim = bearing(before ?? station, after ?? station);
    const turns = [...(before ? [] : [155]), 90, ...(after ? [] : [25])];
    for (const turn of turns) {
      left.push(advance(station, aim - turn, station.width / 2));
      right.push(advance(station, aim + turn, station.width / 2));
    }
  });
  return curve([...left, ...right.reverse()]);
}

/** Turns a sketch in a hole's own frame into outlines in the course's coordinates. */
export function drawHole(sketch: HoleSketch): DrawnHole {
  const { name, par, strokeIndex, green, putting, corners = [], ponds = [], woods = [], trees = [] } = sketch;
  const [x, z, aim] = sketch.from;
  const back = { x, z };
  const at = ([ahead, right]: [...Place, ...unknown[]]): Point =>
    advance(advance(back, aim, ahead), aim + 90, right);
  const patch = (shape: Patch, lobes: number): Ring[] => [
    blob(at(shape), aim + (shape[4] ?? 0), shape[2], shape[3], lobes),
  ];
  const along = (stations: Station[]): Ring[] => [
    band(stations.map((station) => ({ ...at(station), width: station[2] }))),
  ];
  const tees = { back, middle: at(sketch.tees[0]), forward: at(sketch.tees[1]) };
  return {
    hole: { name, par, strokeIndex, green, tees, route: [back, ...corners.map(at), at(putting)] },
    outlines: [
      { kind: "green", rings: patch(putting, 0.08) },
      ...sketch.fairways.map((stations): Outline => ({ kind: "fairway", rings: along(stations) })),
      ...sketch.bunkers.map((shape): Outline => ({ kind: "bunker", rings: patch(shape, 0.2) })),
      ...ponds.map((stations): Outline => ({ kind: "pond", rings: along(stations) })),
    ],
    woods: woods.map(([kinds, spacing, ...shape]) => ({ kinds, spacing, rings: patch(shape, 0.2) })),
    trees: trees.map(([kind, height, ...place]) => ({ kind, height, ...at(place) })),
  };
}
