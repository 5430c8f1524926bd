import { FORMER_GOLFER } from "../../shared/protocol/people.ts";
import { lockUsers, refreshBoards } from "./bests.ts";
import { forgetUser } from "./records.ts";
import type { Database, Databases } from "./tables.ts";
import { transact } from "./transactions.ts";

/** Takes a golfer out of the group of any bay whose code they have scanned. */
async function leaveBays(database: Database, user: string): Promise<void> {
  // An update that changes nothing, to lock them.
  const bays = await database
    .updateTable("bays")
    .set(({ ref }) => ({ golfers: ref("golfers") }))
    .where("golfers", "like", `%"${user}"%`)
    .returning(["user_id", "golfers"])
    .execute();
  for (const bay of bays) {
    const golfers: string[] = JSON.parse(bay.golfers);
    await database
      .updateTable("bays")
      .set({ golfers: JSON.stringify(golfers.filter((id) => id !== user)) })
      .where("user_id", "=", bay.user_id)
      .execute();
  }
}

async function endAccess(database: Database, user: string): Promise<void> {
  for (const table of ["logins", "monitors", "monitor_codes"] as const) {
    await database.deleteFrom(table).where("user_id", "=", user).execute();
  }
}

export async function lockWithCompanions(transaction: Database, user: string): Promise<void> {
  const companions = await transaction
    .selectFrom("users")
    .select("id")
    .where("owner_id", "=", user)
    .execute();
  await lockUsers(transaction, [user, ...companions.map(({ id }) => id)]);
}

/** Removes all of a user and their extra golfers but the ids, which it gives, and their scores. */
export async function emptyUser(transaction: Database, user: string): Promise<{ id: string }[]> {
  const emptied = await transaction
    .updateTable("users")
    .set({
      ...FORMER_GOLFER,
      name_key: "",
      username: null,
      username_key: null,
      username_search: null,
      password_hash: null,
      owner_id: null,
      companion_key: null,
      twin: null,
      deleted_at: Date.now(),
    })
    .where((column) => column("id", "=", user).or("owner_id", "=", user))
    .returning("id")
    .execute();
  await endAccess(transaction, user);
  await leaveBays(transaction, user);
  for (const table of ["models", "bays"] as const) {
    await transaction.deleteFrom(table).where("user_id", "=", user).execute();
  }
  return emptied;
}

/** The changes to an account that reach across tables. Each is stored whole or not at all. */
export class AccountStore {
  constructor(private readonly databases: Databases) {}

  /** Ends every login but `kept`. It changes nothing, and says so, if the password is no longer `from`. */
  changePassword(
    user: string,
    { from, to, kept }: { from: string; to: string; kept: string },
  ): Promise<boolean> {
    return transact(this.databases.writer, async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable("users")
        .set({ password_hash: to })
        .where("id", "=", user)
        .where("password_hash", "=", from)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return false;
      await transaction
        .deleteFrom("logins")
        .where("user_id", "=", user)
        .where("token_hash", "!=", kept)
        .execute();
      return true;
    });
  }

  /** Also ends every login and pairing. */
  resetPassword(user: string, passwordHash: string): Promise<void> {
    return transact(this.databases.writer, async (transaction) => {
      await transaction
        .updateTable("users")
        .set({ password_hash: passwordHash })
        .where("id", "=", user)
        .where("username", "is not", null)
        .execute();
      await endAccess(transaction, user);
    });
  }

  logOutEverywhere(user: string): Promise<void> {
    return transact(this.databases.writer, (transaction) => endAccess(transaction, user));
  }

  /** Logins and pairings are kept, and refused while the ban lasts: a guest has no other way back. */
  ban(user: string): Promise<void> {
    return transact(this.databases.writer, async (transaction) => {
      await transaction
        .updateTable("users")
        .set({ banned_at: Date.now() })
        .where("id", "=", user)
        .where("banned_at", "is", null)
        .execute();
      await transaction.deleteFrom("monitor_codes").where("user_id", "=", user).execute();
      await leaveBays(transaction, user);
      await refreshBoards(transaction, user);
    });
  }

  unban(user: string): Promise<void> {
    return transact(this.databases.writer, async (transaction) => {
      await transaction.updateTable("users").set({ banned_at: null }).where("id", "=", user).execute();
      await refreshBoards(transaction, user);
    });
  }

  /** Leaves of a user and their extra golfers only the ids, which other golfers' rounds name. */
  delete(user: string): Promise<void> {
    return transact(this.databases.writer, async (transaction) => {
      await lockWithCompanions(transaction, user);
      const emptied = await emptyUser(transaction, user);
      await transaction.deleteFrom("arena_results").where("user_id", "=", user).execute();
      for (const { id } of emptied) {
        await transaction.deleteFrom("round_members").where("user_id", "=", id).execute();
        await forgetUser(transaction, id);
      }
    });
  }
}
