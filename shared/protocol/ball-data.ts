import { z } from "zod";
import { type BallData, LAUNCH_LIMITS } from "../golf/ball/model.ts";

function measure(field: keyof BallData, unit: string): z.ZodNumber {
  const [lowest, highest] = LAUNCH_LIMITS[field];
  const message = `must be a number from ${lowest} to ${highest} ${unit}`;
  return z.number(message).min(lowest, message).max(highest, message);
}

export const ballData = z.object({
  speed: measure("speed", "m/s"),
  takeoffAngle: measure("takeoffAngle", "degrees"),
  directionAngle: measure("directionAngle", "degrees"),
  backSpin: measure("backSpin", "rpm"),
  sideSpin: measure("sideSpin", "rpm"),
});
