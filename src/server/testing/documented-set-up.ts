// The set-ups of docs/deployment.md, configured by its text.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { makeCertificate } from "./certificate.ts";
import { Client } from "./client.ts";
import { scratchFolder } from "./databases.ts";
import { eventually, realServer } from "./fixtures.ts";
import { freePort, unprivilegedUser } from "./postgres.ts";
import type { ServerProcess } from "./server-process.ts";

const DOCS = readFileSync(new URL("../../../docs/deployment.md", import.meta.url), "utf8");

const find = (program: string): string | undefined =>
  [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
    .map((folder) => join(folder, program))
    .find(existsSync);

export const hasProxies: boolean = ["pgbouncer", "nginx", "caddy"].every(find);

/** The block of code that holds `marker`, with only this machine's ports, paths and names put in. */
function printed(marker: string, local: Record<string, string>): string {
  let text =
    DOCS.split(/^```.*\n/m).find((part, index) => index % 2 && part.includes(marker)) ?? "";
  for (const [documented, actual] of Object.entries(local)) {
    expect(text).toContain(documented);
    text = text.replaceAll(documented, actual);
  }
  return text;
}

async function startDaemon(
  program: string,
  args: string[],
  port: number,
  env?: NodeJS.ProcessEnv,
): Promise<void> {
  const child = spawn(find(program) ?? program, args, {
    env,
    stdio: ["ignore", "ignore", "inherit"],
    ...(program === "pgbouncer" && unprivilegedUser()),
  });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
}

/** Starts PgBouncer, and gives the URL of the same database by way of it. */
export async function throughPgBouncer(direct: string): Promise<string> {
  const database = new URL(direct);
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const port = await freePort();
  const [settings, users] = [join(folder, "pgbouncer.ini"), join(folder, "userlist.txt")];
  writeFileSync(users, `"${database.username}" "secret"\n`);
  writeFileSync(
    settings,
    printed("[pgbouncer]", {
      "port=5432 dbname=freecell": `port=${database.port} dbname=${database.pathname.slice(1)}`,
      "6432": `${port}`,
      "/etc/pgbouncer/userlist.txt": users,
    }),
  );
  await startDaemon("pgbouncer", ["--quiet", settings], port);
  const command = printed("export DATABASE_URL", {
    "freecell:PASSWORD": `${database.username}:secret`,
    "6432": `${port}`,
  });
  return /DATABASE_URL=(\S+)/.exec(command)?.[1] as string;
}

async function startNginx(
  folder: string,
  servers: readonly ServerProcess[],
): Promise<{ url: string; authority: string }> {
  const port = await freePort();
  const { key, certificate } = makeCertificate(folder);
  const site = printed("upstream", {
    ...Object.fromEntries(
      servers.map(({ url }, index) => [`127.0.0.1:${8081 + index};`, `${new URL(url).host};`]),
    ),
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/ssl/freecell/fullchain.pem": certificate,
    "/etc/ssl/freecell/privkey.pem": key,
  });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((use) => `${use}_temp_path ${join(folder, use)};`)
    .join("");
  const settings = join(folder, "nginx.conf");
  writeFileSync(
    settings,
    `daemon off; pid ${join(folder, "nginx.pid")}; events {} http { access_log off; ${scratch} ${site} }`,
  );
  await startDaemon("nginx", ["-e", "stderr", "-c", settings], port);
  return { url: `https://127.0.0.1:${port}/`, authority: readFileSync(certificate, "utf8") };
}

/** One server behind Caddy, whose certificate comes from an authority of its own in a scratch folder. */
export async function startBehindCaddy(database: string): Promise<() => Client> {
  const folder = scratchFolder();
  const flags = /^freecell serve (.*)$/m.exec(printed("systemctl reload caddy", {}))?.[1] as string;
  const server = await realServer(database, flags.split(" "));
  const port = await freePort();
  const site = printed("reverse_proxy", {
    "127.0.0.1:8080": new URL(server.url).host,
    "freecell.example.org": `https://127.0.0.1:${port}`,
  });
  const offline = [
    "local_certs",
    "skip_install_trust",
    "admin off",
    "auto_https disable_redirects",
    "default_bind 127.0.0.1",
    "log {\nlevel error\n}",
  ];
  const settings = join(folder, "Caddyfile");
  writeFileSync(settings, `{\n${offline.join("\n")}\n}\n${site}`);
  const home = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  await startDaemon("caddy", ["run", "--config", settings, "--adapter", "caddyfile"], port, home);
  const root = join(folder, "caddy/pki/authorities/local/root.crt");
  const authority = await eventually(() => readFileSync(root, "utf8"));
  const client = (): Client =>
    Object.assign(new Client(`https://127.0.0.1:${port}/`), { authority });
  await eventually(() => client().get("/health"));
  return client;
}

export interface DocumentedSetUp {
  readonly servers: readonly ServerProcess[];
  /** The database, through PgBouncer. */
  readonly pooled: string;
  /** A new device, which comes in over HTTPS. */
  client(): Client;
}

export async function startDocumentedSetUp(database: string): Promise<DocumentedSetUp> {
  const pooled = await throughPgBouncer(database);
  const command = printed("export DATABASE_URL", {});
  const servers = await Promise.all(
    [...command.matchAll(/^freecell serve --port \d+ (.*?)(?: &)?$/gm)].map(([, flags]) =>
      realServer(pooled, (flags as string).split(" ")),
    ),
  );
  const { url, authority } = await startNginx(scratchFolder(), servers);
  return { servers, pooled, client: () => Object.assign(new Client(url), { authority }) };
}
