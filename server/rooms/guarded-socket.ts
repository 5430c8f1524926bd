import type { Socket } from "node:net";
import { WebSocket } from "ws";
import { LIMITS } from "../../shared/protocol/limits.ts";

const PROTOCOL_ERROR = 1002;
/** RFC 6455, 5.2: the first byte of a whole binary message, and the mark of a length that follows in two bytes. */
const WHOLE_BINARY = 0x82;
const TWO_BYTE_LENGTH = 126;
const LONGEST_FRAMED = 0xffff;

/** A copy of a message, behind its WebSocket header. */
function frameOf(data: Uint8Array): Buffer {
  const isShort = data.length < TWO_BYTE_LENGTH;
  const header = isShort ? 2 : 4;
  const frame = Buffer.allocUnsafe(header + data.length);
  frame[0] = WHOLE_BINARY;
  frame[1] = isShort ? data.length : TWO_BYTE_LENGTH;
  if (!isShort) frame.writeUInt16BE(data.length, 2);
  frame.set(data, header);
  return frame;
}

/** The socket under every room's clients. */
export class GuardedSocket extends WebSocket {
  /** The connection, which `ws` sets when the socket opens. */
  declare readonly _socket: Socket;

  /**
   * Colyseus has no backpressure, and reuses its buffers while a slow client's frames still point at them.
   * The copy is made with its header, since one plain write costs less than the two corked ones of `ws`.
   */
  override send(data: Uint8Array, _options?: unknown, done?: (error?: Error) => void): void {
    if (this.bufferedAmount > LIMITS.socketBacklogBytes) this.terminate();
    else if (this.readyState === WebSocket.OPEN && data.length <= LONGEST_FRAMED) {
      this._socket.write(frameOf(data), done && ((error) => done(error ?? undefined)));
    } else super.send(Buffer.from(data), done);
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
