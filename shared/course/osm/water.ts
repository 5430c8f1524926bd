import { advance, bearing, distance, type Point } from "../../geometry.ts";
import { legsOf, pointAlong } from "../line.ts";
import type { Bounds } from "../model.ts";
import { areaOf, intersectShapes, mendShape, type Shape, strokeLines, subtractShapes } from "../polygons.ts";
import { boundsRing, insideTest } from "../rings.ts";
import { counted } from "./lists.ts";
import { type Mark, shapesOf, withRole } from "./marks.ts";
import { isSet, keyword, numberIn } from "./tags.ts";

/** Metres. The ground's grid cannot hold a narrower channel. */
const STREAM_WIDTH = 4;
const RIVER_WIDTH = 10;

function isOpenWater({ tags }: Mark): boolean {
  return !["tunnel", "covered", "intermittent"].some((key) => isSet(tags, key));
}

function channel({ tags, points }: Mark): Shape[] {
  const usual = ["river", "canal"].includes(keyword(tags, "waterway")) ? RIVER_WIDTH : STREAM_WIDTH;
  return strokeLines([points], (numberIn(tags, ["width"], STREAM_WIDTH, 60) ?? usual) / 2);
}

/** Ponds, streams and wet penalty areas, and apart from them the penalty areas that are dry. */
export function inlandWater(marks: Mark[], repairs: string[]): { wet: Shape[]; dry: Shape[] } {
  const penalties = withRole(marks, "penalty");
  const lines = [...withRole(marks, "stream"), ...penalties.filter(({ area }) => area === 0)];
  const mapped = [
    ...shapesOf(withRole(marks, "water").filter(({ tags }) => !isSet(tags, "covered"))),
    ...lines.filter((line) => line.points.length > 1 && isOpenWater(line)).flatMap(channel),
  ];
  const isDry = ({ tags, shapes, area }: Mark): boolean => {
    if (isSet(tags, "water") || keyword(tags, "natural") === "wetland") return false;
    if (isSet(tags, "natural") || ["sand", "grass", "dirt", "ground"].includes(keyword(tags, "surface")))
      return true;
    // Stakes that stand well back from mapped water enclose its banks.
    const wetShare = areaOf(intersectShapes(shapes, mapped)) / area;
    return wetShare > 0.15 && wetShare < 0.7;
  };
  const dry = new Set(penalties.filter((penalty) => penalty.area > 0 && isDry(penalty)));
  if (dry.size > 0)
    repairs.push(`The dry ground of ${counted(dry.size, "penalty area")} plays as rough, with no penalty.`);
  const staked = shapesOf(penalties.filter((penalty) => !dry.has(penalty)));
  const wet = [...mapped, ...subtractShapes(staked, shapesOf(withRole(marks, "fairway")))];
  return { wet, dry: shapesOf([...dry]) };
}

/** The coastline cuts the ground into pieces. Those on its right, with no tee on them, are sea. */
export function seaOf(marks: Mark[], ground: Bounds, tees: Point[]): Shape[] {
  const coasts = withRole(marks, "coast").map(({ points }) => points);
  if (coasts.length === 0) return [];
  const beside = (turn: number): Point[] =>
    coasts
      .flatMap(legsOf)
      .map(({ from, to }) =>
        advance(pointAlong([from, to], distance(from, to) / 2), bearing(from, to) + turn, 1),
      );
  const [offshore, inland] = [beside(90), beside(-90)];
  return subtractShapes(mendShape([boundsRing(ground)]), strokeLines(coasts, 0.2)).filter((piece) => {
    const contains = insideTest(piece);
    const held = (points: Point[]): number => points.filter(({ x, z }) => contains(x, z)).length;
    return held(offshore) > 2 * held(inland) && held(tees) <= tees.length / 4;
  });
}
