import { create } from "zustand";
import type { Account, Person } from "../../shared/protocol/people.ts";
import { api } from "../net/api.ts";
import { explain } from "../ui/toast.ts";

export type Profile = Omit<Person, "id">;

export interface Credentials {
  username: string;
  password: string;
}

/** `account` is null for a visitor who is logged out, and undefined until the server has said. */
export const useAccount = create<{ account?: Account | null; failure?: string }>(() => ({}));

async function refresh(): Promise<void> {
  useAccount.setState({ account: await api<Account | null>("GET", "/api/me") });
}

export async function loadAccount(): Promise<void> {
  useAccount.setState({ failure: undefined });
  await refresh().catch((thrown: unknown) => useAccount.setState({ failure: explain(thrown) }));
}

/**
 * Makes a guest of a visitor who is logged out; with no name, the server makes one up. It asks the server
 * first, because a new guest would replace a login made in another tab.
 */
export async function ensureAccount({ name, picture }: Partial<Profile> = {}): Promise<void> {
  await refresh();
  if (useAccount.getState().account) return;
  await api("POST", "/api/auth/guest", { name: name?.trim() || undefined });
  await (picture ? changeProfile({ picture }) : refresh());
}

export async function changeProfile(change: Partial<Profile>): Promise<void> {
  await api("PATCH", "/api/me", change);
  await refresh();
}

/** A guest who registers stays the same user. */
export async function register(credentials: Credentials): Promise<void> {
  await api("POST", "/api/auth/register", credentials);
  await refresh();
}

export async function logIn(credentials: Credentials): Promise<void> {
  await api("POST", "/api/auth/login", credentials);
  await refresh();
}

export async function logOut(): Promise<void> {
  await api("POST", "/api/auth/logout", {});
  useAccount.setState({ account: null });
}
