import { bakeCourse } from "../../../shared/course/bake.ts";
import { createGround } from "../../../shared/course/ground.ts";
import { BUILT_IN_LAYOUTS } from "../../../shared/course/layouts/index.ts";

/** The opening holes of the first built-in course, with their ground. */
export const FIRST_HOLES = bakeCourse(BUILT_IN_LAYOUTS[0])
  .holes.slice(0, 3)
  .map((hole) => ({ hole, ground: createGround(hole) }));
