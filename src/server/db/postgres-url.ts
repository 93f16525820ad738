import { readFileSync } from "node:fs";
import type { ConnectionOptions } from "node:tls";
import { InputError, quote } from "../../rules/input.ts";
import { isLoopback } from "../network.ts";

const SSL_MODES = ["disable", "prefer", "no-verify", "require", "verify-ca", "verify-full"];

export interface PostgresUrl {
  /** Without the user, the password or the settings. */
  readonly label: string;
  /** Without the settings of TLS, which `pg` would put before `ssl`. */
  readonly connectionString: string;
  readonly ssl: ConnectionOptions | false;
}

function readPem(name: string, file: string | undefined): string | undefined {
  try {
    return file ? readFileSync(file, "utf8") : undefined;
  } catch {
    throw new InputError(`The database's ${name}, ${file}, cannot be read.`);
  }
}

/** A database on another machine is encrypted and verified, unless the URL or `PGSSLMODE` says not. */
export function parsePostgresUrl(url: string, env: NodeJS.ProcessEnv = process.env): PostgresUrl {
  // A socket's URL has no host, which `URL` refuses after a user name.
  const anonymous = url.replace(/\/\/[^/]*@/, "//");
  if (!URL.canParse(anonymous)) throw new InputError("The database's URL is not a valid URL.");
  const { protocol, host, hostname, pathname, searchParams: settings } = new URL(anonymous);
  const take = (name: string): string | undefined => {
    const value = settings.get(name) || env[`PG${name.toUpperCase()}`];
    settings.delete(name);
    return value || undefined;
  };
  const [named, root, cert, key] = ["sslmode", "sslrootcert", "sslcert", "sslkey"].map(take);
  const flag = settings.get("ssl");
  settings.delete("ssl");

  const server = settings.get("host") || hostname || env.PGHOST || "localhost";
  const isLocal = /^(?:\/|%2f)/i.test(server) || isLoopback(server);
  const isPlain = flag ? ["0", "false"].includes(flag) : isLocal && !root && !cert;
  const mode = named ?? (flag === "no-verify" ? flag : isPlain ? "disable" : "verify-full");
  if (!SSL_MODES.includes(mode)) {
    throw new InputError(`sslmode is one of ${SSL_MODES.join(", ")}, not ${quote(mode)}.`);
  }
  const ca = mode === "disable" || root === "system" ? undefined : readPem("sslrootcert", root);
  return {
    label: `${protocol}//${host}${pathname}`,
    connectionString: `${url.split("?")[0]}?${settings}`,
    ssl: mode !== "disable" && {
      ca,
      cert: readPem("sslcert", cert),
      key: readPem("sslkey", key),
      rejectUnauthorized: mode !== "prefer" && mode !== "no-verify",
      // A public authority signs for anybody, so only a private one can stand in for the name.
      ...(ca && mode !== "verify-full" && { checkServerIdentity: () => undefined }),
    },
  };
}
