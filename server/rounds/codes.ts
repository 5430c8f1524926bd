import { randomInt } from "node:crypto";
import type { RoundCodes } from "../../shared/protocol/rounds.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Services } from "../services.ts";

/** No 0, O, 1, I or L, which are mistaken for each other when a code is read aloud or typed. */
const ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const INVITE_LENGTH = 8;
const WATCH_LENGTH = 24;

function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

export function newCodes(): Omit<RoundCodes, "id"> {
  return { code: randomCode(INVITE_LENGTH), watchCode: randomCode(WATCH_LENGTH) };
}

/** A code as it was typed, in the form in which it is stored. */
export function cleanCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The round that a code opens, and whether it was the invite. Guesses are rate limited by address. */
export async function lookUpRound(
  { store, rates }: Services,
  typed: string,
  asker: { address: string; user: string | undefined },
): Promise<{ codes: RoundCodes; invited: boolean }> {
  const code = cleanCode(typed);
  await rates.check("failedLookup", asker.address).catch(async (refusal: unknown) => {
    // A guesser at a venue must not lock its golfers out of rounds that they are already in.
    const own = asker.user ? await store.rounds.listFor(asker.user) : [];
    if (!own.some((round) => round.code === code)) throw refusal;
  });
  const codes = await store.rounds.findByCode(code);
  if (codes) return { codes, invited: codes.code === code };
  await rates.spend("failedLookup", asker.address);
  throw new Refusal("not_found", "No round has that code. Check it, or ask for the link again.");
}
