import type { Envelope } from "../../shared/protocol/errors.ts";
import { Refusal } from "../../shared/refusal.ts";

export type Method = "GET" | "POST" | "PATCH" | "PUT" | "DELETE";

export function unreachable(cause?: unknown): Refusal {
  return new Refusal("unavailable", "Sandbar cannot be reached. Check your connection and try again.", {
    cause,
  });
}

/** Calls the REST API as the logged-in user, or with a Bearer token. A `Blob` is sent as it is, and any other body as JSON. */
async function send(method: Method, path: string, body?: object, token?: string): Promise<Response> {
  const json = body !== undefined && !(body instanceof Blob);
  return fetch(path, {
    method,
    headers: {
      ...(json && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(failToReach);
}

function failToReach(cause: unknown): never {
  throw unreachable(cause);
}

async function unwrap<Result>(response: Response): Promise<Page<Result>> {
  const envelope: Envelope<Result> = await response.json().catch(failToReach);
  if (envelope.status === "error") throw new Refusal(envelope.error.code, envelope.error.message);
  return { result: envelope.result, next: envelope.next_cursor ?? null };
}

/** Gives a route's `result`. Every failure is a `Refusal` whose message can be shown. */
export async function api<Result>(
  method: Method,
  path: string,
  body?: object,
  token?: string,
): Promise<Result> {
  return (await unwrap<Result>(await send(method, path, body, token))).result;
}

export interface Page<Result> {
  result: Result;
  /** The cursor of the page after this one. */
  next: string | null;
}

export async function apiPage<Result>(path: string, token?: string): Promise<Page<Result>> {
  return unwrap(await send("GET", path, undefined, token));
}

/** For a route that answers a file in place of the envelope. */
export async function apiFile(path: string, token?: string): Promise<Blob> {
  const response = await send("GET", path, undefined, token);
  if (!response.ok) await unwrap(response);
  return response.blob().catch(failToReach);
}
