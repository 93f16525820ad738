import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/databases.ts";
import { parsePostgresUrl } from "./postgres-url.ts";

function protectionOf(url, env = {}) {
  const { ssl } = parsePostgresUrl(url, env);
  if (!ssl) return "plain";
  if (!ssl.rejectUnauthorized) return "encrypted";
  return ssl.checkServerIdentity ? "authority" : "verified";
}

test.each([
  ["postgres://ada:pw@db.example/cards", {}, "verified"],
  ["postgres://192.0.2.7/cards", {}, "verified"],
  ["postgres://localhost/cards?host=db.example", {}, "verified"],
  ["postgres:///cards", { PGHOST: "db.example" }, "verified"],
  ["postgres://db.example/cards?sslmode=require", {}, "verified"],
  ["postgres://db.example/cards?sslmode=require&sslrootcert=system", {}, "verified"],
  ["postgres://db.example/cards?sslmode=no-verify", {}, "encrypted"],
  ["postgres://db.example/cards?sslmode=prefer", {}, "encrypted"],
  ["postgres://db.example/cards?sslmode=disable", { PGSSLMODE: "require" }, "plain"],
  ["postgres://db.example/cards", { PGSSLMODE: "disable" }, "plain"],
  ["postgres://localhost/cards", { PGSSLMODE: "verify-full" }, "verified"],
  ["postgres://localhost/cards?ssl=true", {}, "verified"],
  ["postgres://ada@127.0.0.1:5433/cards", {}, "plain"],
  ["postgres://[::1]/cards", {}, "plain"],
  ["postgres://ada@/cards?host=/run/postgresql", {}, "plain"],
  ["postgres://%2Frun%2Fpostgresql/cards", {}, "plain"],
])("%s with %j is %s", (url, env, protection) => {
  expect(protectionOf(url, env)).toBe(protection);
});

test("a private authority stands in for the host's name, unless the mode is verify-full", () => {
  const file = join(scratchFolder(), "ca.pem");
  writeFileSync(file, "the authority");
  const url = `postgres://db.example/cards?sslrootcert=${file}`;
  expect(parsePostgresUrl(url, {}).ssl.ca).toBe("the authority");
  expect(protectionOf(url)).toBe("verified");
  expect(protectionOf(`${url}&sslmode=verify-ca`)).toBe("authority");
});

test("a wrong setting is named, and a password is never shown", () => {
  const url = "postgres://ada:p@ss@db.example:6432/cards";
  expect(parsePostgresUrl(url, {}).label).toBe("postgres://db.example:6432/cards");
  expect(() => parsePostgresUrl(`${url}?sslmode=on`, {})).toThrow(/sslmode is one of .* not "on"/);
  expect(() => parsePostgresUrl(`${url}?sslrootcert=no.pem`, {})).toThrow(/sslrootcert, no.pem/);
});
