import { LIMITS } from "../../shared/protocol/limits.ts";
import { VOICE_LIMITS, type VoiceSignal } from "../../shared/protocol/voice.ts";

const PAUSE_MS = 200;
/** Leaves room for the request round the signals. */
const BATCH_BYTES = LIMITS.socketMessageBytes - 1024;

/** Sends signals in order and in batches, so that calling a full room stays within a socket's limits. */
export class Outbox {
  readonly #send: (signals: VoiceSignal[]) => void;
  #waiting: VoiceSignal[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (signals: VoiceSignal[]) => void) {
    this.#send = send;
  }

  add(signal: VoiceSignal): void {
    this.#waiting.push(signal);
    this.#timer ??= setTimeout(() => this.#flush(), PAUSE_MS);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
  }

  #flush(): void {
    let bytes = 0;
    const fitting = this.#waiting.slice(0, VOICE_LIMITS.signalsInRequest).filter((signal) => {
      bytes += JSON.stringify(signal).length;
      return bytes <= BATCH_BYTES;
    });
    // One that could never fit is dropped.
    this.#waiting.splice(0, Math.max(1, fitting.length));
    this.#timer = this.#waiting.length > 0 ? setTimeout(() => this.#flush(), PAUSE_MS) : undefined;
    this.#send(fitting);
  }
}
