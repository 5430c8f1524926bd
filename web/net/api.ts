import type { Envelope } from "../../shared/protocol/errors.ts";
import { Refusal } from "../../shared/refusal.ts";

export type Method = "GET" | "POST" | "PATCH" | "PUT" | "DELETE";

export function unreachable(cause?: unknown): Refusal {
  return new Refusal("unavailable", "Sandbar cannot be reached. Check your connection and try again.", {
    cause,
  });
}

/**
 * Calls the REST API as the logged-in user, or with a Bearer token. A `Blob` is sent as it is, and any other
 * body as JSON. Every failure is a `Refusal` whose message can be shown.
 */
export async function api<Result>(
  method: Method,
  path: string,
  body?: object,
  token?: string,
): Promise<Result> {
  const json = body !== undefined && !(body instanceof Blob);
  const envelope: Envelope<Result> = await fetch(path, {
    method,
    headers: {
      ...(json && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  })
    .then((response) => response.json())
    .catch((cause: unknown) => Promise.reject(unreachable(cause)));
  if (envelope.status === "error") throw new Refusal(envelope.error.code, envelope.error.message);
  return envelope.result;
}
