import { Vec3 } from "cannon-es";
import type { Ground, Tree } from "../../course/model.ts";
import { treeShape } from "../../course/trees.ts";
import { body, rebound } from "./body.ts";
import { BALL_RADIUS } from "./model.ts";
import type { Trace } from "./trace.ts";

/** Metres between the places on a step where trees are looked up: less than the width of any crown. */
const LOOKUP_SPACING = 1.5;
const BARK = { restitution: 0.45, friction: 0.4 };
/** m/s. A ball leaves a trunk at least this fast, so that wind or slope cannot pin it there. */
const LEAST_REBOUND = 0.2;
/** The first branches take this share of the speed at which a ball enters a crown, and so turn it aside. */
const BRANCH_SHARE = 0.35;
/** The share of speed and spin lost in each metre of foliage. */
const FOLIAGE_DRAG = 0.22;
/** Seconds; keeps the clock moving when the ball already touches a trunk. */
const SHORTEST_STEP = 1e-4;

interface WayAhead {
  seconds: number;
  /** What the ball meets after those seconds. */
  trunk: Tree | undefined;
}

const way: WayAhead = { seconds: 0, trunk: undefined };
const normal = new Vec3();

function secondsToTrunk(ground: Ground, tree: Tree, within: number): number {
  const { position, velocity } = body;
  const x = position.x - tree.x;
  const z = position.z - tree.z;
  const closing = -(x * velocity.x + z * velocity.z);
  if (closing <= 0) return Infinity;
  const { trunkRadius, crownCentre } = treeShape(tree);
  const speedSquared = velocity.x ** 2 + velocity.z ** 2;
  const discriminant = closing ** 2 - speedSquared * (x * x + z * z - (trunkRadius + BALL_RADIUS) ** 2);
  if (discriminant < 0) return Infinity;
  const seconds = Math.max(SHORTEST_STEP, (closing - Math.sqrt(discriminant)) / speedSquared);
  if (seconds > within) return Infinity;
  const top = ground.heightAt(tree.x, tree.z) + crownCentre;
  return position.y + velocity.y * seconds < top ? seconds : Infinity;
}

/** Cuts a step short at the first trunk on it, or among the first trees, so that no crown is skipped. The answer holds until the next call. */
export function lookAhead(ground: Ground, seconds: number): Readonly<WayAhead> {
  const { position, velocity } = body;
  way.seconds = seconds;
  way.trunk = undefined;
  if (position.y + Math.min(0, velocity.y * seconds) > (ground.ceilings?.skyline ?? Infinity)) return way;
  const lookups = Math.ceil((velocity.length() * seconds) / LOOKUP_SPACING);
  const spacing = seconds / lookups;
  for (let lookup = 0; lookup < lookups; lookup++) {
    const ahead = (lookup + 0.5) * spacing;
    if (ahead - spacing / 2 > way.seconds) break;
    for (const tree of ground.treesNear(position.x + velocity.x * ahead, position.z + velocity.z * ahead)) {
      const top = ground.heightAt(tree.x, tree.z) + tree.height;
      if (position.y + Math.min(0, velocity.y * seconds) > top) continue;
      const fineStep = (lookup + 1) * spacing;
      if (fineStep < way.seconds) {
        way.seconds = fineStep;
        way.trunk = undefined;
      }
      const until = secondsToTrunk(ground, tree, way.seconds);
      if (until > way.seconds) continue;
      way.seconds = until;
      way.trunk = tree;
    }
  }
  return way;
}

export function hitTrunk(trace: Trace, tree: Tree): void {
  const { position, velocity } = body;
  trace.touch("trunk");
  normal.set(position.x - tree.x, 0, position.z - tree.z);
  normal.normalize();
  rebound(normal, BARK.restitution, BARK.friction);
  velocity.addScaledVector(Math.max(0, LEAST_REBOUND - velocity.dot(normal)), normal, velocity);
}

/** If the ball is in this tree's crown, leaves the crown's outward direction in `normal`. */
function isInCrown(ground: Ground, tree: Tree): boolean {
  const { position } = body;
  const { crownCentre, crownRadius, crownHalfHeight } = treeShape(tree);
  const x = (position.x - tree.x) / crownRadius;
  const z = (position.z - tree.z) / crownRadius;
  if (x * x + z * z >= 1) return false;
  const y = (position.y - ground.heightAt(tree.x, tree.z) - crownCentre) / crownHalfHeight;
  normal.set(x / crownRadius, y / crownHalfHeight, z / crownRadius);
  normal.normalize();
  return x * x + y * y + z * z < 1;
}

/** Slows a ball that has spent the last step in foliage. */
export function brushCrowns(trace: Trace, seconds: number): void {
  const { ground } = trace.shot;
  const { position, velocity, angularVelocity } = body;
  const wasInCrown = trace.inCrown;
  trace.inCrown = false;
  if (position.y > (ground.ceilings?.skyline ?? Infinity)) return;
  for (const tree of ground.treesNear(position.x, position.z)) {
    if (!isInCrown(ground, tree)) continue;
    trace.inCrown = true;
    const kept = Math.exp(-FOLIAGE_DRAG * velocity.length() * seconds);
    if (!wasInCrown) {
      trace.touch("crown");
      velocity.addScaledVector(BRANCH_SHARE * Math.max(0, -velocity.dot(normal)), normal, velocity);
    }
    velocity.scale(kept, velocity);
    angularVelocity.scale(kept, angularVelocity);
    return;
  }
}
