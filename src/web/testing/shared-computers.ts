// Random lives of three players who share two browsers, checked against a plain account of what
// each of them did. The server is real, and has a room whose host projects its races.
import fc from "fast-check";
import { expect } from "vitest";
import { numbered } from "../../game/origin.ts";
import { COUNTDOWN_MS } from "../../protocol/limits.ts";
import type { ClockedServer } from "../../server/testing/clocked-server.ts";
import { PROJECTOR } from "../app/routes.ts";
import { addGuestGames } from "../features/me/guests.ts";
import { askToSignOut } from "../features/me/sign-out.ts";
import { dealOfRace } from "../features/rooms/race-games.ts";
import { inOrder } from "../features/rooms/standings.ts";
import { Device, until } from "./device.ts";
import { withServer } from "./site.ts";
import { winFor } from "./wins.ts";

const NAMES = ["Ann", "Ben", "Cy"];
const RACE_MINUTES = 10;
/** A player whom Sign out warns of one of these stays. Any other question gets a yes. */
const WOULD_LOSE_A_GAME = /only in this browser|not reached the server/;

/** A player, or a guest, whose games may later join a player's. */
const newOwner = (player = {}) => ({ ...player, wins: [], resetAt: 0, joined: undefined });
const placesIn = (race) => inOrder(race).map(({ name, place }) => `${place} ${name}`);

class Life {
  readonly server: ClockedServer;
  players = [];
  browsers = [];
  /** No two browsers' clocks ever agree, so the time at which a game ended tells whose it is. */
  ownerAt = new Map();
  /** Who was playing when each save was first seen. */
  ownerOfSave = new Map();
  /** What really happened, for the test to know that it has tried something. */
  readonly done = new Set<string>();

  constructor(server: ClockedServer) {
    this.server = server;
  }

  async begin() {
    this.host = await this.#newBrowser();
    const { app } = this.#tabOf(this.host);
    await app.rooms.membership.make("Teacher");
    [this.room] = (await app.server.call("GET /rooms")).rooms;
    app.router.open(PROJECTOR.at({ roomId: this.room.id }));
    for (const name of NAMES) {
      const client = this.server.client();
      await client.ok("POST", `/rooms/${this.room.code}/members`, { name });
      await client.ok("PUT", "/player/sync", {});
      const { code } = await client.ok("POST", "/player/recovery-code", {});
      this.players.push(newOwner({ name, client, code }));
    }
    for (const index of [0, 1]) {
      const browser = await this.#newBrowser();
      browser.device.wall += index;
      this.browsers.push(browser);
      await this.signIn(browser, this.#tabOf(browser), index);
    }
  }

  async #newBrowser() {
    const device = new Device(this.server.url);
    const { runJob } = device;
    // Rating and reviewing each finished game would take most of the test's time.
    device.runJob = (name, ...rest) =>
      ["rateWithoutHurry", "findLosingMove"].includes(name)
        ? new Promise(() => {})
        : runJob(name, ...rest);
    await device.openTab("game=1");
    const guest = newOwner();
    return { device, guest, owner: guest, hasSeenHelp: false };
  }

  #tabOf({ device }, pick = 0) {
    return [...device.tabs][pick % device.tabs.size];
  }

  answerQuestions() {
    for (const { app } of this.browsers.flatMap(({ device }) => [...device.tabs])) {
      const question = app.questions.current.peek();
      if (question) app.questions.answer(!WOULD_LOSE_A_GAME.test(question.text));
    }
  }

  async step(action, inBrowser, inTab, pick) {
    this.server.advance(1000);
    for (const { device, owner } of this.browsers) {
      device.wait(1000);
      this.ownerAt.set(device.wall, owner);
    }
    const browser = this.browsers[inBrowser];
    await this[action](browser, this.#tabOf(browser, inTab), pick);
    await this.#checkRecord(browser);
  }

  async #become(browser, owner) {
    for (const _ of browser.device.tabs) {
      await Promise.all([...browser.device.tabs].map((tab) => tab.restarted()));
    }
    browser.owner = owner;
  }

  async signIn(browser, tab, pick) {
    const player = this.players[pick % NAMES.length];
    const failure = await tab.app.account.signIn(player.code);
    expect(failure === undefined).toBe(browser.device.isOnline.peek());
    if (!failure) await this.#become(browser, player);
  }

  async signOut(browser, tab) {
    if (browser.owner === browser.guest) return;
    const { owners } = tab.app;
    await askToSignOut(tab.app);
    if (owners.checkOpen()) return;
    this.done.add("sign out");
    await this.#become(browser, browser.guest);
  }

  async addGuest(browser, tab) {
    const { guest, owner } = browser;
    if (owner === guest) return;
    await addGuestGames(tab.app);
    guest.joined = owner;
    owner.wins.push(...guest.wins.filter(({ endedAt }) => endedAt > guest.resetAt));
    browser.guest = newOwner();
  }

  async #win(browser, tab, facts = {}) {
    const { position } = tab.app;
    const [start, line] = [position.value, await winFor(tab)];
    // A race may have taken the table meanwhile.
    if (position.value !== start || !tab.app.playable.value) return;
    const { id, mode } = tab.game;
    tab.play(line);
    browser.owner.wins.push({ id, mode, endedAt: browser.device.wall, ...facts });
    this.done.add(mode);
  }

  async play(browser, tab, pick) {
    tab.app.router.closeAll();
    await tab.app.dealer.openLinked(numbered(1 + (pick % 3)));
    if (tab.game.mode === "ordinary") await this.#win(browser, tab);
  }

  /** A guest's Start would make a fourth player. */
  async daily(browser, tab, pick) {
    if (browser.owner === browser.guest) return;
    await tab.app.daily.games.startToday();
    if (tab.game.mode !== "ranked-daily" || tab.app.isWon.value) return;
    if (pick % 3 === 0) {
      const isShown = await tab.app.help.give("hint", tab.game, () => true);
      browser.hasSeenHelp ||= isShown === true;
      if (isShown) this.done.add("help");
    }
    if (pick % 2 === 1) await this.#win(browser, tab, { isHelped: browser.hasSeenHelp });
  }

  get #race() {
    return this.#tabOf(this.host).app.rooms.feed.race.value;
  }

  async #startRace() {
    const body = { order: "moves", minutes: RACE_MINUTES, game: 617 };
    await this.#tabOf(this.host).app.server.call("POST /rooms/:code/races", {
      params: this.room,
      body,
    });
    this.server.advance(COUNTDOWN_MS);
    await until(() => expect(this.#race?.phase).toBe("running"));
  }

  async #watchRoom({ app }) {
    app.rooms.membership.show(this.room);
    await until(() => expect(app.rooms.feed.race.value?.phase).toBe(this.#race.phase));
    return app.rooms.feed.race;
  }

  async race(browser, tab, pick) {
    if (browser.owner === browser.guest || !browser.device.isOnline.peek()) return;
    if (!this.#race) await this.#startRace();
    const race = (await this.#watchRoom(tab)).value;
    expect(await tab.app.help.give("hint", dealOfRace(race), () => true)).toBeUndefined();
    await tab.app.rooms.games.join(race);
    if (pick % 3 === 0) browser.device.isOnline.value = false;
    if (tab.game.mode === "race" && !tab.app.isWon.value) await this.#win(browser, tab);
  }

  async reset({ owner, device }, tab) {
    await tab.app.resets.reset();
    owner.resetAt = device.wall;
  }

  network({ device }, _, pick) {
    device.isOnline.value = !device.isOnline.peek() || pick % 2 === 0;
  }

  async reload(_, tab) {
    await tab.load();
  }

  async otherTab({ device }, tab) {
    if (device.tabs.size > 1) tab.close();
    else await device.openTab();
  }

  #expectOnlyOwn(owner, games) {
    const strays = games.filter(({ endedAt }) => {
      const maker = this.ownerAt.get(endedAt);
      return (maker.joined ?? maker) !== owner;
    });
    expect(strays, `games that are not ${owner.name ?? "the guest"}'s`).toEqual([]);
  }

  async #checkRecord({ device, owner }) {
    this.#expectOnlyOwn(owner, await device.record());
    // Every racer's game has the same id.
    const saves = [...device.tabs].flatMap(({ app }) => app.games.list());
    for (const { id } of saves.filter(({ origin }) => origin.kind !== "race")) {
      const maker = this.ownerOfSave.get(id) ?? owner;
      this.ownerOfSave.set(id, maker);
      expect((maker.joined ?? maker).name, "the owner of a save").toBe(owner.name);
    }
  }

  async #checkServer(player) {
    const { items, wins, races } = await player.client.get("/player/export");
    const games = items.filter(({ kind }) => kind === "finished-game").map(({ data }) => data);
    this.#expectOnlyOwn(player, games);
    // The same win of one race in two browsers is one game.
    const kept = games.filter(({ won }) => won).map(({ id }) => id);
    const lost = player.wins.filter(
      ({ id, endedAt }) => endedAt > player.resetAt && !kept.includes(id),
    );
    expect(lost, `${player.name}'s wins that were lost`).toEqual([]);

    const dailies = player.wins.filter(({ mode }) => mode === "ranked-daily");
    const helped = dailies.filter(({ isHelped }) => isHelped).map(({ id }) => id);
    expect(wins).toHaveLength(dailies.length);
    expect(wins.filter(({ ranked }) => !ranked).length).toBeGreaterThanOrEqual(helped.length);
    expect(games.filter(({ id, hinted }) => helped.includes(id) && !hinted)).toEqual([]);
    const hasRaced = player.wins.some(({ mode }) => mode === "race");
    expect(races.some(({ best }) => best !== null)).toBe(hasRaced);
  }

  async #checkPlaces() {
    const { id } = this.#race;
    const tabs = this.browsers.flatMap(({ device }) => [...device.tabs]);
    const screens = await Promise.all(tabs.map((tab) => this.#watchRoom(tab)));
    await until(async () => {
      const places = placesIn(await this.players[0].client.get(`/races/${id}`));
      for (const race of [this.#race, ...screens.map(({ value }) => value)]) {
        expect(placesIn(race)).toEqual(places);
      }
    });
  }

  /** Every player comes back to every browser, so that all which was waiting for them arrives. */
  async finish() {
    for (const [index, browser] of this.browsers.entries()) {
      browser.device.isOnline.value = true;
      for (const pick of NAMES.keys()) {
        await this.step("signIn", index, 0, pick + index);
        const { app } = this.#tabOf(browser);
        if (pick === 0) await this.step("addGuest", index, 0);
        await until(async () => {
          expect([await app.account.flush(), await app.syncer.isAllKept()]).toEqual([true, true]);
        });
      }
    }
    for (const player of this.players) await this.#checkServer(player);
    if (!this.#race) return;
    await this.#checkPlaces();
    this.server.advance(RACE_MINUTES * 60_000);
    await until(() => expect(this.#race.phase).toBe("over"));
    await this.#checkPlaces();
  }

  close() {
    for (const { device } of [this.host, ...this.browsers]) {
      for (const tab of device.tabs) tab.close();
      device.isOnline.value = false;
    }
  }
}

const WEIGHTS = {
  ...{ signIn: 4, signOut: 3, addGuest: 1, play: 4, daily: 4, race: 3 },
  ...{ reset: 1, network: 3, reload: 1, otherTab: 2 },
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));
const STEP = fc.noBias(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(1), fc.nat(1), fc.nat(5)));

/** Lives one life and checks it. Gives the kinds of thing that happened in it. */
export async function liveOnSharedComputers(seed: number, steps: number): Promise<Set<string>> {
  let done: Set<string>;
  await withServer(async (server) => {
    const life = new Life(server);
    const story = [];
    const answering = setInterval(() => life.answerQuestions(), 2);
    try {
      await life.begin();
      for (const step of fc.sample(STEP, { seed, numRuns: steps })) {
        story.push(step.join(" "));
        await life.step(...step);
      }
      await life.finish();
      done = life.done;
    } catch (cause) {
      throw new Error(`Seed ${seed} failed after: ${story.join(", ")}`, { cause });
    } finally {
      clearInterval(answering);
      life.close();
    }
  });
  return done;
}
