import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { VOICE_LIMITS } from "../../shared/protocol/voice.ts";
import { Outbox } from "./outbox.ts";

test("calling fifteen players at once sends every signal in order, within the room's limits", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const signals = Array.from({ length: 15 }, (_, peer) => [
    { peer, type: "offer", text: "a=line\r\n".repeat(250) },
    ...Array.from({ length: 20 }, () => ({ peer, type: "candidate", text: "c".repeat(150) })),
  ]).flat();
  const batches = [];
  const outbox = new Outbox((batch) => batches.push(batch));
  for (const signal of signals) outbox.add(signal);

  const { points, seconds } = VOICE_LIMITS.requests;
  vi.advanceTimersByTime(1000);
  expect(batches.length).toBeLessThan(points / seconds);
  vi.runAllTimers();
  expect(batches.flat()).toEqual(signals);
  for (const batch of batches) {
    expect(JSON.stringify(batch).length).toBeLessThan(LIMITS.socketMessageBytes);
    expect(batch.length).toBeLessThanOrEqual(VOICE_LIMITS.signalsInRequest);
  }
});
