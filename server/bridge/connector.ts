import type { Socket } from "node:net";
import type { MonitorMessages, MonitorStatus } from "../../shared/protocol/monitors.ts";
import { Refusal } from "../../shared/refusal.ts";
import {
  failure,
  type Message,
  playerReply,
  READY,
  type Reply,
  ROUND_ENDED,
  readMessage,
} from "./open-connect.ts";
import { JsonReader, type Reading } from "./reader.ts";

/** Past this many bytes of replies that it has not read, a connector is sent no more. */
const BACKLOG_BYTES = 64 * 1024;
const HTTP_REQUEST = /^[A-Z]+ \//;

interface ConnectorListener {
  onShot(shot: NonNullable<Message["shot"]>): Promise<Reply>;
  onFault(message: string): void;
  onStatus(): void;
}

/** One connector's connection. It may stay silent for as long as it likes. */
export class Connector {
  readonly status: MonitorStatus = { state: "connected", device: "" };
  readonly #reader = new JsonReader();
  #isMetric = false;
  #turn: MonitorMessages["turn"] = "over";
  #replies: Promise<void> = Promise.resolve();

  constructor(
    readonly socket: Socket,
    private readonly listener: ConnectorListener,
  ) {
    socket.on("error", () => socket.destroy());
    socket.on("end", () => void this.#replies.then(() => socket.end()));
    socket.on("data", (chunk) => {
      // Any web page can post to a loopback port, and must not be able to hit.
      const isFirst = socket.bytesRead === chunk.length;
      if (isFirst && HTTP_REQUEST.test(chunk.toString("latin1"))) socket.destroy();
      else for (const reading of this.#reader.read(chunk)) this.#take(reading);
    });
  }

  show(turn: MonitorMessages["turn"]): void {
    if (typeof turn === "object") {
      this.#send(playerReply(turn, this.#isMetric));
      this.#send(READY);
    } else if (turn === "over" && this.#turn !== "over") this.#send(ROUND_ENDED);
    this.#turn = turn;
  }

  #take(reading: Reading): void {
    try {
      if ("fault" in reading) throw new Refusal("invalid", reading.fault);
      this.#follow(readMessage(reading.value));
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.listener.onFault(thrown.message);
      this.#send(failure(thrown.message));
    }
  }

  #follow({ device, isMetric = this.#isMetric, isReady, shot }: Message): void {
    if (device) this.status.device = device;
    if (isReady !== undefined) this.status.state = isReady ? "ready" : "connected";
    this.listener.onStatus();
    if (shot) this.#send(this.listener.onShot(shot));
    if (isMetric === this.#isMetric) return;
    this.#isMetric = isMetric;
    this.show(this.#turn);
  }

  /** In order, so that a shot is answered before the turn that it leads to is told. */
  #send(reply: Reply | Promise<Reply>): void {
    const { socket } = this;
    this.#replies = this.#replies.then(async () => {
      const text = JSON.stringify(await reply);
      if (socket.writable && socket.writableLength < BACKLOG_BYTES) socket.write(text);
    });
  }
}
