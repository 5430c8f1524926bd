import { promisify } from "node:util";
import express, { type Request, type Response } from "express";
import { Refusal } from "../../shared/refusal.ts";

/** Gives a function that reads a request's body as one file of at most `limit` bytes. */
export function fileReceiver(
  limit: number,
  tooLarge: string,
): (request: Request, response: Response) => Promise<Uint8Array> {
  const rawBody = promisify(express.raw({ type: () => true, limit, inflate: false }));
  return async (request, response) => {
    await rawBody(request, response).catch((error: { status?: number }) => {
      throw error.status === 413
        ? new Refusal("too_large", tooLarge)
        : new Refusal("invalid", "The body must be the whole file, with no Content-Encoding.");
    });
    return request.body ?? new Uint8Array();
  };
}
