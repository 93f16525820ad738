import { expect, test } from "vitest";
import { networkUrls } from "./network.ts";
import { newSqliteFile } from "./testing/databases.ts";
import { serverAtNoon } from "./testing/fixtures.ts";

const ipv4 = (address, internal = false) => [{ address, family: "IPv4", internal }];
const LAPTOP = {
  lo: ipv4("127.0.0.1", true),
  docker0: ipv4("172.17.0.1"),
  eth0: ipv4("169.254.3.4"),
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, ...ipv4("192.168.1.20")],
};

test.each([
  ["0.0.0.0", ["192.168.1.20", "169.254.3.4", "172.17.0.1"]],
  ["192.168.1.20", ["192.168.1.20"]],
  ["2001:db8::1", ["[2001:db8::1]"]],
  ["127.0.0.1", []],
  ["::1", []],
])("others reach a server on %s at %j", (address, hosts) => {
  expect(networkUrls({ address, port: 8080 }, LAPTOP)).toEqual(
    hosts.map((host) => `http://${host}:8080/`),
  );
});

test("the address for links is never one that means the reader's own device", async () => {
  const urlFor = async (options, headers) => {
    const client = (await serverAtNoon(newSqliteFile(), options)).client();
    return (await client.send("GET", "/address", undefined, headers)).body.url;
  };
  expect(await urlFor({}, {})).toBe(null);
  expect(await urlFor({}, { host: "localhost:8080" })).toBe(null);
  expect(await urlFor({}, { host: "cards.lan:8080" })).toBe("http://cards.lan:8080/");
  const proxied = { host: "cards.example", "x-forwarded-proto": "https" };
  expect(await urlFor({}, proxied)).toBe("https://cards.example/");
  expect(await urlFor({ publicUrl: "https://cards.example/" }, {})).toBe("https://cards.example/");
});
