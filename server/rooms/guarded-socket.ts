import { WebSocket } from "ws";
import { LIMITS } from "../../shared/protocol/limits.ts";

const PROTOCOL_ERROR = 1002;

/** The socket under every room's clients. */
export class GuardedSocket extends WebSocket {
  /** Colyseus has no backpressure, and reuses its buffers while a slow client's frames still point at them. */
  override send(data: Uint8Array, options?: unknown, done?: (error?: Error) => void): void {
    if (this.bufferedAmount > LIMITS.socketBacklogBytes) this.terminate();
    else super.send(Buffer.from(data), typeof options === "object" && options ? options : {}, done);
  }

  /** Colyseus decodes a frame's header outside any `try`, so a malformed one would end the process. */
  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== "message") return super.emit(event, ...details);
    try {
      return super.emit(event, ...details);
    } catch {
      this.close(PROTOCOL_ERROR, "Malformed message");
      return true;
    }
  }
}
