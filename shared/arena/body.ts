import type { Body } from "./model.ts";

/** Field by field: in V8 a spread of fractional numbers costs more than the rest of the step. */
export function copyOf(body: Body): Body {
  return {
    x: body.x,
    z: body.z,
    vx: body.vx,
    vz: body.vz,
    heading: body.heading,
    buttons: body.buttons,
    boomedAt: body.boomedAt,
    launchedAt: body.launchedAt,
    bumpedBy: body.bumpedBy,
    bumpedAt: body.bumpedAt,
    outAt: body.outAt,
  };
}
