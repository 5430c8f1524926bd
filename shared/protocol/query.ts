import { z } from "zod";

/** A parameter that may be left out. One with nothing after its "=" counts as left out. */
export function parameter<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return z.preprocess((value) => (value === "" ? undefined : value), schema.optional()).optional();
}

export function pageSize(usual: number, most: number): z.ZodType<number> {
  const rule = `must be a whole number from 1 to ${most}`;
  return parameter(z.coerce.number(rule).int(rule).min(1, rule).max(most, rule)).transform(
    (size) => size ?? usual,
  );
}
