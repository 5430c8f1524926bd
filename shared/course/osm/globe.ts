import { type Point, RADIANS_PER_DEGREE } from "../../geometry.ts";

/** Longitude, then latitude, in degrees. */
export type Position = number[];

/** WGS 84: the radius of the equator in metres, and how far the globe is from a sphere. */
const RADIUS = 6_378_137;
const ECCENTRICITY_SQUARED = 0.00669437999014;
/** Metres. Places in cells that touch belong to one district. */
const CELL_SIZE = 600;

function fromEarthCentre([longitude = 0, latitude = 0]: Position): [number, number, number] {
  const [east, north] = [longitude * RADIANS_PER_DEGREE, latitude * RADIANS_PER_DEGREE];
  const radius = RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * Math.sin(north) ** 2);
  const ring = radius * Math.cos(north);
  return [
    ring * Math.cos(east),
    ring * Math.sin(east),
    radius * (1 - ECCENTRICITY_SQUARED) * Math.sin(north),
  ];
}

export function isOnGlobe([longitude = NaN, latitude = NaN]: Position): boolean {
  return Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90;
}

/** Metres east and south of an origin, true to scale near it. The map has no seam at the antimeridian. */
export function flatten(origin: Position): (position: Position) => Point {
  const [longitude = 0, latitude = 0] = origin;
  const sin = Math.sin(latitude * RADIANS_PER_DEGREE);
  const cos = Math.cos(latitude * RADIANS_PER_DEGREE);
  const [outward, , upward] = fromEarthCentre([0, latitude]);
  return ([east = 0, north = 0]) => {
    const [x, y, z] = fromEarthCentre([east - longitude, north]);
    const south = (x - outward) * sin - (z - upward) * cos;
    // The far side of the globe would fold back over the origin.
    return x * cos + z * sin > 0 ? { x: y, z: south } : { x: RADIUS, z: RADIUS };
  };
}

/** Sorts items into districts, between which lie at least `CELL_SIZE` metres with none of them. */
export function districtsOf<Item>(items: Item[], positionsOf: (item: Item) => Position[]): Item[][] {
  const cellsOf = new Map<Item, Set<string>>();
  const itemsIn = new Map<string, Item[]>();
  for (const item of items) {
    const cells = new Set(
      positionsOf(item).map((position) =>
        fromEarthCentre(position)
          .map((metres) => Math.floor(metres / CELL_SIZE))
          .join(),
      ),
    );
    cellsOf.set(item, cells);
    for (const cell of cells) if (!itemsIn.get(cell)?.push(item)) itemsIn.set(cell, [item]);
  }
  const steps = [-1, 0, 1];
  const touching = (cell: string): string[] => {
    const [x = 0, y = 0, z = 0] = cell.split(",").map(Number);
    return steps.flatMap((a) => steps.flatMap((b) => steps.map((c) => [x + a, y + b, z + c].join())));
  };
  const districts: Item[][] = [];
  for (const first of itemsIn.keys()) {
    const district = new Set<Item>();
    const reached = new Set([first]);
    for (const cell of reached) {
      for (const item of itemsIn.get(cell) ?? []) {
        if (district.has(item)) continue;
        district.add(item);
        for (const other of cellsOf.get(item) ?? []) reached.add(other);
      }
      itemsIn.delete(cell);
      for (const other of touching(cell)) if (itemsIn.has(other)) reached.add(other);
    }
    districts.push([...district]);
  }
  return districts;
}
