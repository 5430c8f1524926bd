import { BUTTON } from "../../../shared/arena/model.ts";

/** How far the stick leans before it steers. */
const DEAD_ZONE = 0.35;
/** By index in the standard layout: A, the triggers, and the d-pad. */
const PAD_BUTTONS = [
  [0, BUTTON.boom],
  [6, BUTTON.stop],
  [7, BUTTON.push],
  [12, BUTTON.push],
  [13, BUTTON.stop],
  [14, BUTTON.left],
  [15, BUTTON.right],
] as const;

interface Pad {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

export function readGamepad({ axes: [lean = 0], buttons }: Pad): number {
  const steering = lean < -DEAD_ZONE ? BUTTON.left : lean > DEAD_ZONE ? BUTTON.right : 0;
  return PAD_BUTTONS.reduce<number>(
    (all, [index, button]) => (buttons[index]?.pressed ? all | button : all),
    steering,
  );
}
