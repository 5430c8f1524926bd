export type RefusalCode =
  | "invalid"
  | "unauthorized"
  | "forbidden"
  | "not_found"
  | "conflict"
  | "too_large"
  | "rate_limited"
  | "unavailable"
  | "internal"
  | "not_host"
  | "not_your_turn"
  | "wrong_phase"
  | "ball_moving"
  | "round_full"
  | "removed";

/** A request that cannot be granted. Its message names the cause, and is safe to show to the sender. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "Refusal";
    this.code = code;
  }
}
