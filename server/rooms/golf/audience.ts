import type { Client } from "@colyseus/core";
import type { ChatLine, GolfMessages } from "../../../shared/protocol/golf-messages.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Person } from "../../../shared/protocol/people.ts";
import { Refusal } from "../../../shared/refusal.ts";

export function tell<Type extends keyof GolfMessages>(
  client: Client,
  type: Type,
  message: GolfMessages[Type],
): void {
  client.send(type, message);
}

/** Who is connected to a round: users who came by its invite, on any number of devices, and spectators. */
export class Audience {
  readonly members = new Map<Client, Person>();
  readonly spectators = new Set<Client>();
  /** User ids. */
  readonly ready = new Set<string>();
  #chat: ChatLine[] = [];

  /** The ids of the users who are connected. */
  get present(): Set<string> {
    return new Set([...this.members.values()].map(({ id }) => id));
  }

  clientsOf(user: string): Client[] {
    return [...this.members].filter(([, { id }]) => id === user).map(([client]) => client);
  }

  addMember(client: Client, user: Person): void {
    this.members.set(client, user);
    tell(client, "chat", this.#chat);
  }

  addSpectator(client: Client): void {
    if (this.spectators.size >= LIMITS.spectatorsInRoom) {
      throw new Refusal("round_full", `At most ${LIMITS.spectatorsInRoom} people can watch a round.`);
    }
    this.spectators.add(client);
  }

  remove(client: Client): void {
    this.members.delete(client);
    this.spectators.delete(client);
  }

  requireMember(client: Client): Person {
    const user = this.members.get(client);
    if (!user) throw new Refusal("forbidden", "A spectator cannot change the round.");
    return user;
  }

  say({ id, name }: Person, text: string): void {
    const line = { userId: id, name, text, at: Date.now() };
    this.#chat = [...this.#chat, line].slice(-LIMITS.chatHistory);
    for (const client of this.members.keys()) tell(client, "chat", [line]);
  }
}
