import { type CookieOptions, type Request, type Response, Router } from "express";
import { credentials, type Login, newGuest, registration } from "../../shared/protocol/accounts.ts";
import { parse } from "../../shared/protocol/parse.ts";
import type { Account } from "../../shared/protocol/people.ts";
import { Refusal } from "../../shared/refusal.ts";
import { bearerToken, LOGIN_COOKIE } from "../accounts/tokens.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";
import { succeed } from "./respond.ts";

/** The longest that browsers allow. The store decides when a login ends. */
const COOKIE_MS = 400 * 24 * 60 * 60 * 1000;

export async function requireUser({ accounts }: Services, request: Request): Promise<Account> {
  const user = await accounts.authenticate(request.headers);
  if (!user) throw new Refusal("unauthorized", "Log in, or play as a guest, first.");
  return user;
}

/** An operator may choose a weak admin token, so wrong Bearer tokens are rate limited here. */
export async function requireUserOrAdmin(services: Services, request: Request): Promise<Account | "admin"> {
  const { accounts, rates } = services;
  if (!bearerToken(request.headers)) return requireUser(services, request);
  const user = await accounts.authenticate(request.headers);
  if (user) return user;
  await rates.check("failedToken", addressOf(request));
  if (accounts.isAdmin(request.headers)) return "admin";
  await rates.count("failedToken", addressOf(request));
  throw new Refusal("unauthorized", "That token is wrong, or has expired.");
}

export async function requireAdmin(services: Services, request: Request): Promise<void> {
  const refusal = "This takes the admin token, as a Bearer token.";
  if (!bearerToken(request.headers)) throw new Refusal("unauthorized", refusal);
  if ((await requireUserOrAdmin(services, request)) !== "admin") throw new Refusal("forbidden", refusal);
}

function cookieOptions(request: Request): CookieOptions {
  // A proxy may end TLS without saying so, but the page's origin still shows it.
  const secure = request.secure || request.headers.origin?.startsWith("https:") === true;
  return { httpOnly: true, sameSite: "lax", secure };
}

function welcome(request: Request, response: Response, login: Login): void {
  response.cookie(LOGIN_COOKIE, login.token, { ...cookieOptions(request), maxAge: COOKIE_MS });
  succeed(response, login);
}

export function authRouter({ accounts }: Services): Router {
  return Router()
    .post("/guest", async (request, response) => {
      welcome(
        request,
        response,
        await accounts.enterAsGuest(parse(newGuest, request.body), addressOf(request)),
      );
    })
    .post("/register", async (request, response) => {
      const body = parse(registration, request.body);
      const current = await accounts.authenticate(request.headers);
      welcome(request, response, await accounts.register(body, addressOf(request), current));
    })
    .post("/login", async (request, response) => {
      welcome(request, response, await accounts.logIn(parse(credentials, request.body), addressOf(request)));
    })
    .post("/logout", async (request, response) => {
      await accounts.logOut(request.headers);
      response.clearCookie(LOGIN_COOKIE, cookieOptions(request));
      succeed(response, null);
    });
}
