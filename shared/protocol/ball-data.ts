import { z } from "zod";
import { type BallData, eachNumber, LAUNCH_LIMITS } from "../golf/ball/model.ts";
import { TUNING_LIMITS } from "../golf/ball/tuning.ts";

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

function multiplier(field: keyof BallData): z.ZodNumber {
  const [lowest, highest] = TUNING_LIMITS[field];
  return z.number().min(lowest).max(highest);
}

export const tuningChange = z.object(eachNumber(multiplier)).partial();
