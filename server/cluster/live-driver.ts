import type { IRoomCache, SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";

/** How long after its last beat a process counts as dead, and its rooms as closed. */
const ALIVE_MS = 5_000;

const aliveKey = (process: string): string => `alive:${process}`;

/** Colyseus's list of rooms, less those of any process that has died or frozen. */
export class LiveDriver extends RedisDriver {
  constructor(private readonly redis: Redis) {
    super(redis);
  }

  async beat(process: string): Promise<void> {
    await this.redis.set(aliveKey(process), "", "PX", ALIVE_MS);
  }

  override async query(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache[]> {
    const rooms = await super.query(conditions, order).catch((error: unknown) => {
      // The driver shares one read among its callers, and would hand out a failed one for ever.
      Object.assign(this, { _concurrentRoomCacheRequest: undefined, _roomCacheRequestByName: {} });
      throw error;
    });
    return this.#living(rooms);
  }

  override async findOne(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache> {
    const rooms = await this.query(conditions, order);
    // Colyseus's type leaves out that there may be none.
    return rooms[0] as IRoomCache;
  }

  override async has(roomId: string): Promise<boolean> {
    return (await this.#living([...(await this.findByIds([roomId])).values()])).length > 0;
  }

  /** The connection is the cluster's to close. */
  override async shutdown(): Promise<void> {}

  async #living(rooms: IRoomCache[]): Promise<IRoomCache[]> {
    const processes = [...new Set(rooms.map(({ processId }) => processId))];
    if (processes.length === 0) return rooms;
    const beats = await this.redis.mget(processes.map(aliveKey));
    const dead = processes.filter((_, index) => beats[index] === null);
    await Promise.all(
      rooms.filter(({ processId }) => dead.includes(processId)).map(({ roomId }) => this.remove(roomId)),
    );
    return rooms.filter(({ processId }) => !dead.includes(processId));
  }
}
