import { signal } from "@preact/signals";
import { NUMBER, type Stored } from "../../game/storage/shared-store.ts";
import type { Today } from "../../protocol/daily.ts";
import type { AnswerOf, RouteName } from "../../protocol/routes.ts";
import { type Arguments, callApi, Failure, NoServer } from "../platform/api.ts";
import type { Platform } from "../platform/platform.ts";
import { t } from "../text/catalogue.ts";
import type { App } from "./app.ts";

/** The server beside the page, and its clock. */
export class Server {
  /** Goes up when the server may have something new to say, so that open screens ask again. */
  readonly revision = signal(0);
  readonly #platform: Platform;
  readonly #noServer: Stored<string>;
  /** How many milliseconds the server's clock is ahead. */
  readonly #lead: Stored<number>;

  constructor({ platform, store, noServer }: Pick<App, "platform" | "store" | "noServer">) {
    this.#noServer = noServer;
    this.#platform = platform;
    this.#lead = store.stored("server-lead.1", NUMBER);
  }

  async call<Name extends RouteName>(
    name: Name,
    ...[request]: Arguments<Name>
  ): Promise<AnswerOf<Name> | Failure> {
    const answer = await callApi(this.#platform, name, request);
    if (answer instanceof NoServer) this.#noServer.value = "1";
    else if (!(answer instanceof Failure)) this.#noServer.value = undefined;
    return answer;
  }

  /** For a request whose answer is of no use. It gives the failure, if there is one. */
  async send<Name extends RouteName>(
    name: Name,
    ...request: Arguments<Name>
  ): Promise<Failure | undefined> {
    const answer = await this.call(name, ...request);
    return answer instanceof Failure ? answer : undefined;
  }

  /** Finds out whether the host has a server. Once one has told the time, it is not asked again. */
  async look(): Promise<void> {
    if (this.#noServer.value || this.#lead.value === undefined) await this.askToday();
  }

  askAgain(): void {
    this.revision.value++;
  }

  /** The device's clock may be wrong, so it only measures the time since the server last spoke. */
  now(): number {
    return this.#platform.now().wall + (this.#lead.value ?? 0);
  }

  /** Asks for the date, and sets `now` by the answer. */
  async askToday(): Promise<Today | Failure> {
    const today = await this.call("GET /daily");
    if (today instanceof Failure) return today;
    if (Number.isNaN(Date.parse(today.now))) return new Failure(t("server.stranger"));
    this.setClock(today.now);
    return today;
  }

  /** Sets `now` by an instant that the server has just sent. */
  setClock(instant: string): void {
    this.#lead.value = Date.parse(instant) - this.#platform.now().wall;
  }
}
