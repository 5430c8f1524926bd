import { Box3, Vector3 } from "three";
import { expect, test } from "vitest";
import { defaultTwin, LOOK_CHOICES } from "../../../shared/twin/look.ts";
import { placeBones, poseAt } from "../../../shared/twin/pose.ts";
import { stanceOf, swingClip } from "../../../shared/twin/swing.ts";
import { buildFigure } from "./built-in.ts";
import { buildClub } from "./club.ts";

const look = defaultTwin("golfer");
const shapeOf = (choices) => buildFigure({ ...look, ...choices }).object.geometry;

test.each(Object.keys(LOOK_CHOICES).filter((part) => part !== "hand"))("each choice of %s shows", (part) => {
  const drawn = LOOK_CHOICES[part].map((choice) => {
    const { position, color } = shapeOf({ [part]: choice }).attributes;
    return `${position.array} ${color.array}`;
  });
  expect(new Set(drawn).size).toBe(drawn.length);
});

test.each(LOOK_CHOICES.hair)("a golfer with %s hair has under 3,000 triangles in any outfit", (hair) => {
  for (const hat of LOOK_CHOICES.hat) {
    for (const bottoms of LOOK_CHOICES.bottoms) {
      expect(shapeOf({ hair, hat, bottoms }).index.count / 3).toBeLessThan(3000);
    }
  }
});

test("the figure's bones go where the pose puts them", () => {
  const [figure, pose] = [buildFigure(look), poseAt(swingClip("full"), 0.7)];
  figure.pose(pose);
  for (const [bone, { position }] of placeBones(pose)) {
    expect(
      figure.object.getObjectByName(bone).getWorldPosition(new Vector3()).distanceTo(position),
    ).toBeCloseTo(0);
  }
});

test.each(["full", "iron", "pitch", "putt"])(
  "the club of a %s swing is soled just short of the ball",
  (kind) => {
    const club = buildClub();
    club.pose(poseAt(swingClip(kind), 0), kind);
    const { min, max } = new Box3().setFromObject(club.object, true);
    expect(Math.abs(min.y)).toBeLessThan(0.015);
    expect(max.z).toBeGreaterThan(stanceOf(kind).ball[2]);
  },
);
