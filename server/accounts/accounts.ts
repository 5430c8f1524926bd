import type { IncomingHttpHeaders } from "node:http";
import type { Credentials, Login, NewGuest, Registration } from "../../shared/protocol/accounts.ts";
import { BANNED } from "../../shared/protocol/errors.ts";
import type { Account } from "../../shared/protocol/people.ts";
import { Refusal } from "../../shared/refusal.ts";
import { DAY_MS } from "../../shared/units.ts";
import type { Services } from "../services.ts";
import { isMadeUp, madeUpName, nameKey, randomPicture } from "./names.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";
import { bearerToken, hashToken, loginToken, makeToken } from "./tokens.ts";

/** A login expires when it has not been used for this long. */
const LOGIN_MS = 30 * DAY_MS;
/** What a try costs at an address that is guessing across many usernames. */
const SUSPECT_TRY_POINTS = 4;
const WRONG_LOGIN = "The username or password is wrong.";

export class Accounts {
  readonly #adminTokenHash: string;

  constructor(
    private readonly services: Pick<Services, "store" | "rates" | "log">,
    adminToken: string,
  ) {
    this.#adminTokenHash = hashToken(adminToken);
  }

  async authenticate(headers: IncomingHttpHeaders): Promise<Account | undefined> {
    const { store, log } = this.services;
    const token = loginToken(headers);
    if (!token) return undefined;
    const tokenHash = hashToken(token);
    const login = await store.logins.find(tokenHash);
    const renewed = Date.now() + LOGIN_MS;
    if (login && renewed - login.expiresAt > DAY_MS) {
      await store.logins
        .extend(tokenHash, renewed)
        .catch((err) => log.warn({ err }, "A login was not renewed"));
    }
    return login?.account;
  }

  /** Hashes are compared, so the time that this takes says nothing of the token. */
  isAdmin(headers: IncomingHttpHeaders): boolean {
    const token = bearerToken(headers);
    return token !== undefined && hashToken(token) === this.#adminTokenHash;
  }

  async enterAsGuest({ name, picture = randomPicture() }: NewGuest, address: string): Promise<Login> {
    const { store, rates } = this.services;
    await rates.spend("signUp", address);
    return this.#startLogin(await store.users.createGuest({ name: name ?? madeUpName(picture), picture }));
  }

  /** If `current` is a guest, that user becomes the member, and so keeps every round and record. */
  async register(
    { username, password, name, picture }: Registration,
    address: string,
    current?: Account,
  ): Promise<Login> {
    const { store, rates } = this.services;
    await rates.spend("signUp", address);
    const guest = current?.username === null ? current : undefined;
    const member = {
      username,
      passwordHash: await hashPassword(password),
      name: name ?? (guest && !isMadeUp(guest.name) ? guest.name : username),
      picture: picture ?? guest?.picture ?? randomPicture(),
    };
    const account = await store.users.register(member, guest?.id);
    if (!account) throw new Refusal("conflict", "That username is taken.");
    return this.#startLogin(account);
  }

  /** Wrong passwords lock one username at one address, so a guesser shuts nobody else out of a venue. */
  async logIn({ username, password }: Credentials, address: string): Promise<Login> {
    const { store, rates } = this.services;
    await rates.spend("login", address);
    const attempt = `${address} ${nameKey(username)}`;
    const suspect = await rates.isExhausted("failedLoginAnywhere", address);
    // A try is paid for before it is checked, so that guesses sent all at once count too.
    await rates.spend("failedLogin", attempt, suspect ? SUSPECT_TRY_POINTS : 1);
    const member = await store.users.findMember(username);
    if (!member || !(await verifyPassword(password, member.passwordHash))) {
      await rates.count("failedLoginAnywhere", address);
      throw new Refusal("unauthorized", WRONG_LOGIN);
    }
    await rates.forgive("failedLogin", attempt);
    if (await store.users.isBanned(member.account.id)) throw new Refusal("forbidden", BANNED);
    const login = await this.#startLogin(member.account);
    // A change of password while this one was being checked has ended every login but this.
    if ((await store.users.findMember(username))?.passwordHash === member.passwordHash) return login;
    await store.logins.delete(hashToken(login.token));
    throw new Refusal("unauthorized", WRONG_LOGIN);
  }

  async logOut(headers: IncomingHttpHeaders): Promise<void> {
    const token = loginToken(headers);
    if (token) await this.services.store.logins.delete(hashToken(token));
  }

  async #startLogin(user: Account): Promise<Login> {
    const token = makeToken();
    await this.services.store.logins.create(hashToken(token), user.id, Date.now() + LOGIN_MS);
    return { token, user };
  }
}
