import { setTimeout as sleep } from "node:timers/promises";
import { Client, CloseCode, type Room } from "@colyseus/sdk";
import { type Envelope, isPassing, isWireError, refusalIn } from "../../shared/protocol/errors.ts";
import { Refusal } from "../../shared/refusal.ts";

const RETRY_MS = 500;
/** How long a bot waits for a server that has gone away in mid-game. */
const PATIENCE_MS = 90_000;
/** A join or a call that a frozen server has taken may never be answered. */
const ANSWER_MS = 20_000;
const HEARTBEAT_MS = 3_000;
const BEATS_MISSED = 3;

function noServer(url: string, cause: unknown): Refusal {
  return new Refusal("unavailable", `No Sandbar server answers at ${url}. Is it running?`, { cause });
}

/** Refuses a mistyped address at once, where `persist` would wait. A proxy's 502 or 503 is worth waiting out. */
export async function requireServer(url: string): Promise<void> {
  const { status } = await fetch(new URL("/healthz", url), { method: "HEAD" }).catch((cause: unknown) => {
    throw noServer(url, cause);
  });
  if (status < 500) await callApi(url, "/api/server");
}

export async function callApi<Result>(
  url: string,
  path: string,
  token?: string,
  body?: object,
): Promise<Result> {
  const envelope: Envelope<Result> | null = await fetch(new URL(path, url), {
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    signal: AbortSignal.timeout(ANSWER_MS),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  })
    .then(async (response) => JSON.parse(await response.text()))
    .catch((cause: unknown) => {
      throw noServer(url, cause);
    });
  if (envelope?.status === "success") return envelope.result;
  // A proxy, or some other service, may answer in JSON of its own.
  if (!isWireError(envelope?.error)) throw noServer(url, envelope);
  throw new Refusal(envelope.error.code, envelope.error.message);
}

/** Tries again through faults that pass, such as a restart. A refusal for good is thrown. */
export async function persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (thrown) {
      const refusal = thrown instanceof Refusal ? thrown : refusalIn(thrown);
      if ((refusal && !isPassing(refusal)) || Date.now() > deadline) throw refusal ?? thrown;
      await sleep(RETRY_MS);
    }
  }
}

/** Closes the connection once the server stops answering, as a frozen one does with its sockets still open. */
function watchPulse(room: Room): void {
  let missed = 0;
  const heartbeat = setInterval(() => {
    if (!room.connection.isOpen) clearInterval(heartbeat);
    // With this code the SDK does not wait for the server to agree.
    else if (++missed > BEATS_MISSED) room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    else {
      room.ping(() => {
        missed = 0;
      });
    }
  }, HEARTBEAT_MS).unref();
}

/** The SDK would wait for a join for ever. */
function unlessOverdue<Joined extends Room>(joining: Promise<Joined>): Promise<Joined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Refusal("unavailable", "The server did not answer a join."));
      joining.then((room) => {
        room.reconnection.enabled = false;
        room.onMessage("*", () => undefined);
        room.connection.close(CloseCode.NORMAL_CLOSURE);
      }, reject);
    }, ANSWER_MS);
    void joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A guest with a real SDK client, who joins their room again whenever they find it closed. */
export class Player<State> {
  readonly url: string;
  readonly token: string;
  readonly userId: string;
  readonly #client: Client;
  #join: (() => Promise<Room<unknown, State>>) | undefined;
  #room: Room<unknown, State> | undefined;
  #wake: () => void = () => undefined;

  static async signUp<State>(url: string, name: string): Promise<Player<State>> {
    const login = await persist(() =>
      callApi<{ token: string; user: { id: string } }>(url, "/api/auth/guest", undefined, { name }),
    );
    return new Player(url, login.token, login.user.id);
  }

  constructor(url: string, token: string, userId: string) {
    this.url = url;
    this.token = token;
    this.userId = userId;
    this.#client = new Client(url);
    this.#client.auth.token = token;
  }

  /** `onMessage` hears everything that the room sends, on this connection and any that follow. */
  async join(
    name: string,
    options: object,
    onMessage?: (type: string | number, message: unknown) => void,
  ): Promise<void> {
    this.#join = async () => {
      const room = await unlessOverdue(this.#client.joinOrCreate<State>(name, options));
      room.reconnection.enabled = false;
      watchPulse(room);
      room.onMessage("*", (type, message) => {
        onMessage?.(type, message);
        this.#wake();
      });
      room.onStateChange(() => this.#wake());
      room.onLeave(() => this.#wake());
      return room;
    };
    await persist(() => this.room());
  }

  async room(): Promise<Room<unknown, State>> {
    if (!this.#join) throw new Error("The player has not joined a room.");
    if (!this.#room?.connection.isOpen) this.#room = await this.#join();
    return this.#room;
  }

  request<Answer>(name: string, body?: object): Promise<Answer> {
    return persist(async () => (await this.room()).request(name, body));
  }

  /** Resolves with the first thing that `find` finds in the state, which is empty just after a join. */
  async until<Found>(find: (state: Partial<State>) => Found | undefined | false): Promise<Found> {
    for (;;) {
      const room = await persist(() => this.room());
      const found = find(room.state ?? {});
      if (found) return found;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  leave(): void {
    this.#room?.connection.close(CloseCode.NORMAL_CLOSURE);
  }
}
