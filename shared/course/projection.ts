import { type Point, RADIANS_PER_DEGREE } from "../geometry.ts";

/** A place on a map, in pixels from its top left corner. */
export interface MapPoint {
  x: number;
  y: number;
}

export interface MapSize {
  width: number;
  height: number;
}

export interface Projection extends MapSize {
  /** The place that is drawn in the middle of the map. */
  centre: Point;
  /** Pixels per metre. */
  scale: number;
  /** The bearing that points up the map. */
  rotation: number;
}

/** Metres. A map of one point shows at least this much round it. */
const LEAST_SPAN = 1;
const ORIGIN: Point = { x: 0, z: 0 };

export function toMap({ centre, scale, rotation, width, height }: Projection, point: Point): MapPoint {
  const cos = Math.cos(rotation * RADIANS_PER_DEGREE) * scale;
  const sin = Math.sin(rotation * RADIANS_PER_DEGREE) * scale;
  const east = point.x - centre.x;
  const south = point.z - centre.z;
  return { x: width / 2 + east * cos + south * sin, y: height / 2 - east * sin + south * cos };
}

export function toWorld({ centre, scale, rotation, width, height }: Projection, point: MapPoint): Point {
  const cos = Math.cos(rotation * RADIANS_PER_DEGREE) / scale;
  const sin = Math.sin(rotation * RADIANS_PER_DEGREE) / scale;
  const right = point.x - width / 2;
  const down = point.y - height / 2;
  return { x: centre.x + right * cos - down * sin, z: centre.z + right * sin + down * cos };
}

/** The closest view that shows every point at least `padding` pixels inside the map, with `up` pointing up. */
export function fitProjection(
  points: Point[],
  size: MapSize,
  options: { up: number; padding: number },
): Projection {
  const turned: Projection = { centre: ORIGIN, scale: 1, rotation: options.up, width: 0, height: 0 };
  const places = (points.length > 0 ? points : [ORIGIN]).map((point) => toMap(turned, point));
  const fit = (values: number[], pixels: number): { middle: number; scale: number } => {
    const least = Math.min(...values);
    const most = Math.max(...values);
    const room = Math.max(1, pixels - 2 * options.padding);
    return { middle: (least + most) / 2, scale: room / Math.max(LEAST_SPAN, most - least) };
  };
  const across = fit(
    places.map(({ x }) => x),
    size.width,
  );
  const down = fit(
    places.map(({ y }) => y),
    size.height,
  );
  return {
    centre: toWorld(turned, { x: across.middle, y: down.middle }),
    scale: Math.min(across.scale, down.scale),
    rotation: options.up,
    width: size.width,
    height: size.height,
  };
}
