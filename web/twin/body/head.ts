import {
  type BufferGeometry,
  CylinderGeometry,
  LatheGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from "three";
import type { Look } from "../../../shared/twin/look.ts";
import type { Vector } from "../../../shared/twin/skeleton.ts";
import { HAIR_COLOURS, SKIN_COLOURS, TOP_COLOURS } from "./colours.ts";
import { blob, painted } from "./paint.ts";

/** Metres. The head is larger than life, so that a face can be read from across a green. */
const RADIUS = 0.145;
const HEIGHT = 1.675;
const INK = "#2a1f24";
const WHITE = "#fbfaf5";

/** A bucket hat's drooping brim in section, from its underside round to its top. */
const BRIM = [
  new Vector2(0.12, 0.045),
  new Vector2(0.2, 0.016),
  new Vector2(0.202, 0.022),
  new Vector2(0.155, 0.056),
];

/** The top of a sphere, `share` of the way to its bottom, tipped back by `tip` radians. */
function dome(radius: number, share: number, tip: number): BufferGeometry {
  return new SphereGeometry(radius, 14, 5, 0, 2 * Math.PI, 0, share * Math.PI).rotateX(-tip);
}

function face({ skin, hairColour }: Look): BufferGeometry[] {
  const tone = SKIN_COLOURS[skin];
  const smile = new TorusGeometry(0.042, 0.005, 3, 6, 1.9).rotateZ(-Math.PI / 2 - 0.95);
  return [
    painted(blob([0, 0, 0], [RADIUS * 0.97, RADIUS, RADIUS * 0.97], 16), tone),
    painted(blob([0, -0.02, 0.138], [0.021, 0.018, 0.02], 6), tone),
    painted(smile.rotateX(0.4).translate(0, -0.032, 0.137), INK),
    ...[1, -1].flatMap((side) => [
      painted(blob([0.051 * side + 0.006, 0.017, 0.138], [0.005, 0.005, 0.004], 4), WHITE),
      painted(blob([0.138 * side, -0.012, 0], [0.018, 0.032, 0.024], 6), tone),
      painted(
        blob([0, 0, 0], [0.025, 0.026, 0.008])
          .rotateY(0.38 * side)
          .translate(0.052 * side, 0.008, 0.127),
        WHITE,
      ),
      painted(
        blob([0, 0, 0], [0.017, 0.022, 0.007])
          .rotateY(0.38 * side)
          .translate(0.051 * side, 0.009, 0.132),
        INK,
      ),
      painted(
        blob([0, 0, 0], [0.028, 0.007, 0.008], 5)
          .rotateZ(-0.05 * side)
          .rotateY(0.4 * side)
          .translate(0.054 * side, 0.047, 0.123),
        HAIR_COLOURS[hairColour],
      ),
    ]),
  ];
}

function curls(covered: boolean): BufferGeometry[] {
  const ring = (count: number, from: number, to: number, radius: number, height: number): Vector[] =>
    Array.from({ length: count }, (_, index) => {
      const angle = from + ((to - from) * index) / (count - 1);
      return [radius * Math.sin(angle), height, radius * Math.cos(angle)];
    });
  const nape = ring(6, 1.75, 4.53, 0.125, -0.005);
  const crown: Vector[] = [...ring(7, 0, 5.4, 0.1, 0.1), [0, 0.14, 0]];
  return [...nape, ...(covered ? [] : crown)].map((centre) => blob(centre, [0.06, 0.058, 0.06], 6));
}

function hairShapes({ hair, hat }: Look): BufferGeometry[] {
  if (hair === "bald") return [];
  const covered = hat === "cap" || hat === "bucket";
  const scalp = dome(RADIUS + 0.002, 0.53, 0.72).translate(0, 0.003, -0.003);
  if (hair === "curly") return [scalp, ...curls(covered)];
  const crop = covered ? [scalp] : [scalp, blob([0.02, 0.112, 0.066], [0.095, 0.045, 0.07])];
  if (hair === "long") return [...crop, blob([0, -0.06, -0.06], [0.158, 0.165, 0.11], 10)];
  if (hair === "short") return crop;
  return [
    ...crop,
    blob([0, 0, -0.165], [0.04, 0.04, 0.045], 6),
    blob([0, -0.09, -0.2], [0.046, 0.11, 0.046]),
  ];
}

function hatParts({ hat, top }: Look): BufferGeometry[] {
  const colour = TOP_COLOURS[top === "white" ? "navy" : top];
  const band = (): BufferGeometry =>
    new CylinderGeometry(0.143, 0.16, 0.046, 14, 1, true).translate(0, 0.063, 0);
  const peak = (): BufferGeometry => blob([0, 0.05, 0.135], [0.108, 0.012, 0.11], 10);
  switch (hat) {
    case "none":
      return [];
    case "cap":
      return [
        painted(dome(0.159, 0.5, 0).scale(1, 0.86, 1).translate(0, 0.04, 0), WHITE),
        painted(peak(), colour),
      ];
    case "visor":
      return [painted(band(), colour), painted(peak(), WHITE)];
    case "bucket":
      return [
        painted(new CylinderGeometry(0.122, 0.143, 0.07, 14).translate(0, 0.12, 0), WHITE),
        painted(band(), colour),
        painted(new LatheGeometry(BRIM, 14), WHITE),
      ];
  }
}

/** The head with its face, hair and hat, in the rest pose. */
export function headParts(look: Look): BufferGeometry[] {
  return [
    ...face(look),
    ...hairShapes(look).map((shape) => painted(shape, HAIR_COLOURS[look.hairColour])),
    ...hatParts(look).map((part) => part.rotateX(-0.2)),
  ].map((part) => part.translate(0, HEIGHT, 0.015));
}
