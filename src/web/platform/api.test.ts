import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { setLanguage } from "../text/catalogue.ts";
import english from "../text/generated/all-en.ts";
import { addressOf, callApi, NoServer } from "./api.ts";

setLanguage("en", english);

test("an address has its parameters filled in as text", () => {
  const request = { params: { date: "../x?y" }, query: { after: "a&b" } };
  expect(addressOf("GET /daily/:date/leaderboard", request)).toBe(
    "api/daily/..%2Fx%3Fy/leaderboard?after=a%26b",
  );
});

test.each([
  [404, "Not found", true, "no server behind it"],
  [200, '<meta name="later-entries" content="">', true, "no server behind it"],
  [200, "<h1>Sign in to the Wi-Fi</h1>", false, "Something other"],
  [511, "<h1>Sign in to the Wi-Fi</h1>", false, "Something other"],
  [502, "Bad gateway", false, "not answering"],
])("%i with %s is told from a missing server", async (status, body, isMissing, words) => {
  const platform = { isOnline: signal(true), fetch: async () => new Response(body, { status }) };
  const failure = await callApi(platform, "GET /daily");
  expect(failure instanceof NoServer).toBe(isMissing);
  expect(failure).toMatchObject({ message: expect.stringContaining(words), refusal: undefined });
});
