import { Clipper, EndType, FillRule, JoinType, type Path64 } from "clipper2-ts";
import type { Point } from "../geometry.ts";
import type { Bounds, Ring } from "./model.ts";
import { boundsRing, insideTest, ringPoints, toRing } from "./rings.ts";

/** An outer ring, then any rings cut out of it, turned as Clipper turns them. */
export type Shape = Ring[];

/** Clipper works in whole numbers: here, centimetres. */
const UNITS_PER_METRE = 100;
/** Centimetres that a drawn curve may stray from the true one. */
const TOLERANCE = 1.5;

function toPath(ring: Ring): Path64 {
  return ringPoints(ring).map(({ x, z }) => ({
    x: Math.round(x * UNITS_PER_METRE),
    y: Math.round(z * UNITS_PER_METRE),
  }));
}

function fromPath(path: Path64): Ring {
  return path.flatMap(({ x, y }) => [x / UNITS_PER_METRE + 0, y / UNITS_PER_METRE + 0]);
}

/** Sorts Clipper's answer into shapes. */
function toShapes(paths: Path64[]): Shape[] {
  const smallestFirst = paths
    .filter(Clipper.isPositive)
    .sort((one, other) => Clipper.area(one) - Clipper.area(other));
  const shapes = smallestFirst
    .map(fromPath)
    .map((outer) => ({ rings: [outer], contains: insideTest([outer]) }));
  for (const cut of paths.filter((path) => !Clipper.isPositive(path)).map(fromPath)) {
    shapes.find(({ contains }) => ringPoints(cut).some(({ x, z }) => contains(x, z)))?.rings.push(cut);
  }
  return shapes.map(({ rings }) => rings);
}

/** The pieces of a shape that lie within bounds. */
export function clipShape(rings: Ring[], bounds: Bounds): Shape[] {
  return toShapes(Clipper.intersect(rings.map(toPath), [toPath(boundsRing(bounds))], FillRule.EvenOdd));
}

/** A shape made wider all round, with rounded corners. */
export function growShape(rings: Ring[], metres: number): Shape[] {
  // The union turns outer rings one way and cut rings the other, which is how the offset tells them apart.
  const paths = Clipper.union(rings.map(toPath), FillRule.EvenOdd);
  const grown = Clipper.inflatePaths(
    paths,
    metres * UNITS_PER_METRE,
    JoinType.Round,
    EndType.Polygon,
    2,
    TOLERANCE,
  );
  return toShapes(grown).map((shape) => shape.map(simplifyRing));
}

/** Drops the points that add nothing to the look of a curve. */
export function simplifyRing(ring: Ring): Ring {
  return fromPath(Clipper.ramerDouglasPeucker(toPath(ring), TOLERANCE));
}

function pathsOf(shapes: Shape[]): Path64[] {
  return shapes.flat().map(toPath);
}

/** Sound shapes from rings that may cross themselves, run either way or stray outside the first. */
export function mendShape(rings: Ring[]): Shape[] {
  const [outer = [], ...cuts] = rings.map((ring) => Clipper.union([toPath(ring)], FillRule.NonZero));
  return toShapes(Clipper.difference(outer, cuts.flat(), FillRule.NonZero));
}

export function uniteShapes(shapes: Shape[]): Shape[] {
  return toShapes(Clipper.union(pathsOf(shapes), FillRule.NonZero));
}

export function subtractShapes(shapes: Shape[], cuts: Shape[]): Shape[] {
  return toShapes(Clipper.difference(pathsOf(shapes), pathsOf(cuts), FillRule.NonZero));
}

export function intersectShapes(shapes: Shape[], others: Shape[]): Shape[] {
  return toShapes(Clipper.intersect(pathsOf(shapes), pathsOf(others), FillRule.NonZero));
}

/** The ground within `metres` of any of the lines. A line of one point gives a disc. */
export function strokeLines(lines: Point[][], metres: number): Shape[] {
  const paths = lines.map((line) => toPath(toRing(line)));
  const width = metres * UNITS_PER_METRE;
  return toShapes(Clipper.inflatePaths(paths, width, JoinType.Round, EndType.Round, 2, 3 * TOLERANCE));
}

/** Square metres. */
export function areaOf(shapes: Shape[]): number {
  return pathsOf(shapes).reduce((sum, path) => sum + Clipper.area(path), 0) / UNITS_PER_METRE ** 2;
}
