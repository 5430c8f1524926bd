import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config/config.ts";
import { SetupError } from "../setup-error.ts";
import type { SecretStore } from "../store/secrets.ts";
import { makeToken } from "./tokens.ts";

export function adminTokenFile(dataDir: string): string {
  return join(dataDir, "admin-token");
}

/** ADMIN_TOKEN, or else the one in the data folder, which the first start makes for its owner's eyes only. */
export function loadAdminToken({ adminToken, dataDir }: Pick<Config, "adminToken" | "dataDir">): string {
  if (adminToken) return adminToken;
  const file = adminTokenFile(dataDir);
  if (!existsSync(file)) writeFileSync(file, `${makeToken()}\n`, { mode: 0o600, flag: "wx", flush: true });
  const token = readFileSync(file, "utf8").trim();
  if (!/^[!-~]+$/.test(token))
    throw new SetupError(`${file} holds no token. Delete it to have a new one made.`);
  return token;
}

/** Several processes all take the token of the first that ever started, and each keeps a copy in its file. */
export async function agreeOnAdminToken(config: Config, secrets: SecretStore): Promise<string> {
  const own = loadAdminToken(config);
  if (config.adminToken || !config.redisUrl) return own;
  const agreed = await secrets.agree("admin-token", own);
  if (agreed !== own) writeFileSync(adminTokenFile(config.dataDir), `${agreed}\n`, { flush: true });
  return agreed;
}
