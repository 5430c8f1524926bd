import { advance, bearing, distance, type Point, type Point3 } from "../../shared/geometry.ts";
import { type CameraShot, type Pose, poseFor, type Viewing } from "./camera-shots.ts";
import { lerpPoint, turnBetween } from "./places.ts";
import { keepClear } from "./sight.ts";

/** Metres; a longer move is a cut. */
const FARTHEST_GLIDE = 45;
/** m/s; faster than any ball, even a hurried one, so only a skipped flight outruns it. */
const FASTEST_CHASE = 300;
/** The gap to the wanted pose shrinks by a factor of e this many times a second. */
const EASING = { position: 4, target: 4, ballTarget: 12 };

export interface CameraState {
  shot: CameraShot;
  wanted: Pose;
  pose: Pose;
}

function heading({ position, target }: Pose): number {
  return bearing(position, target);
}

function swing(point: Point3, centre: Point, degrees: number): Point3 {
  return { ...advance(centre, bearing(centre, point) + degrees, distance(centre, point)), y: point.y };
}

/** Moves the camera on by one frame. */
export function moveCamera(
  before: CameraState | undefined,
  shot: CameraShot,
  viewing: Viewing,
  seconds: number,
): CameraState {
  const wanted = poseFor(shot, viewing);
  const cut = { shot, wanted, pose: wanted };
  if (!before || viewing.calm || shot.take !== before.shot.take) return cut;

  let { position, target } = before.pose;
  if (
    shot.kind === "address" &&
    before.shot.kind === "address" &&
    distance(shot.from, before.shot.from) === 0
  ) {
    position = swing(position, shot.from, shot.aim - before.shot.aim);
    target = swing(target, shot.from, shot.aim - before.shot.aim);
  } else {
    const chasing = shot.kind === "follow" && before.shot.kind === "follow";
    const limit = FARTHEST_GLIDE + (chasing ? FASTEST_CHASE * seconds : 0);
    const turn = turnBetween(heading(before.wanted), heading(wanted));
    // A glide to a view from the far side would pass over the ball, looking straight down.
    const reverses = Math.abs(turn) > 100;
    if (reverses || distance(before.wanted.position, wanted.position) > limit) return cut;
  }
  const share = (rate: number): number => 1 - Math.exp(-rate * seconds);
  const pose = {
    position: keepClear(viewing.ground, lerpPoint(position, wanted.position, share(EASING.position))),
    target: lerpPoint(target, wanted.target, share("ball" in shot ? EASING.ballTarget : EASING.target)),
  };
  return { shot, wanted, pose };
}
