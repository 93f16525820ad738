import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Race } from "../../../protocol/races.ts";
import type { OwnRoom } from "../../../protocol/rooms.ts";
import type { InRoom } from "../../app/routes.ts";
import type { Server } from "../../app/server.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { withProgress, withRows } from "./standings.ts";
import { type RoomEvent, readEvents } from "./stream.ts";

type Parts = Needs<"router" | "game" | "platform" | "server" | "errors">;

const FIRST_RETRY_MS = 500;
/** Short, since a race's clock runs meanwhile. */
const LAST_RETRY_MS = 4000;

/** The topmost screen's room, or else that of a race's game on the table. It reads signals. */
function roomInView({ router, game }: Parts): number | undefined {
  const ids = router.stack.value.flatMap(({ params }) => (params as Partial<InRoom>).roomId ?? []);
  const origin = game.value?.origin;
  return ids.at(-1) ?? (origin?.kind === "race" ? origin.room : undefined);
}

/** The tab's one stream of events. It is open only while a room or a race's game is in view. */
export class RoomFeed {
  readonly roomId: ReadonlySignal<number | undefined>;
  /** Both keep their last value while the connection is lost. */
  readonly room = signal<OwnRoom | undefined>(undefined);
  /** The room's newest race: null if it has had none, and undefined until that is known. */
  readonly race = signal<Race | null | undefined>(undefined);
  /** Why the feed is not live. It has a `refusal` if the player is no longer in the room. */
  readonly failure = signal<Failure | undefined>(undefined);
  /** Goes up each time that a stream has brought the whole state, and the server's clock. */
  readonly connections = signal(0);
  /** A room is followed to the end of its countdown, so that the race's cards become known. */
  readonly #countingDownIn = signal<number | undefined>(undefined);
  readonly #app: Parts;
  readonly #server: Server;

  constructor(app: Parts) {
    const { isHidden, isOnline } = app.platform;
    const triesAsked = signal(0);
    this.#app = app;
    this.#server = app.server;
    this.roomId = computed(() => roomInView(app) ?? this.#countingDownIn.value);
    this.roomId.subscribe(() => this.#forget());
    this.#server.revision.subscribe(() => {
      if (this.failure.peek()) triesAsked.value++;
    });
    effect(() => {
      // A connection rarely survives a change of network, and would be slow to say so.
      const [id] = [this.roomId.value, isOnline.value, triesAsked.value];
      if (id === undefined || isHidden.value) return undefined;
      const wanted = new AbortController();
      untracked(() => app.errors.inBackground(() => this.#follow(id, wanted.signal)));
      return () => wanted.abort();
    });
  }

  #forget(failure?: Failure): void {
    batch(() => {
      this.room.value = undefined;
      this.race.value = undefined;
      this.failure.value = failure;
    });
  }

  async #follow(id: number, wanted: AbortSignal): Promise<void> {
    for (let retryMs = FIRST_RETRY_MS; !wanted.aborted; ) {
      const before = this.connections.peek();
      const room = await this.#find(id);
      if (wanted.aborted) return;
      if (room instanceof Failure && room.refusal) return this.#forget(room);
      if (!(room instanceof Failure) && (await this.#listen(room, wanted)) === "final") return;
      const failure = room instanceof Failure ? room : new Failure(t("server.silent"));
      this.failure.value = failure;
      retryMs = this.connections.peek() > before ? FIRST_RETRY_MS : retryMs * 2;
      // The spread keeps a whole classroom from coming back in the same moment.
      const wait = Math.max(failure.retryAfterMs, Math.min(retryMs, LAST_RETRY_MS));
      await new Promise((resolve) => setTimeout(resolve, wait * (1 + Math.random() / 2)));
    }
  }

  /** By its id, since the host may have changed the code while this device was away. */
  async #find(id: number): Promise<OwnRoom | Failure> {
    const list = await this.#server.call("GET /rooms");
    if (list instanceof Failure) return list;
    const code = list.rooms?.find((room) => room.id === id)?.code;
    if (!code) return new Failure(t("room.gone", { reason: "unknown" }), "not_member");
    const room = await this.#server.call("GET /rooms/:code", { params: { code } });
    // The list is the last word on who is in a room, so it is asked again.
    return room instanceof Failure ? new Failure(room.message, undefined, room.retryAfterMs) : room;
  }

  async #listen({ code, you }: OwnRoom, wanted: AbortSignal): Promise<"final" | "lost"> {
    let isWhole = false;
    let isFinal = false;
    await readEvents(this.#app.platform, code, wanted, (event) => {
      if (wanted.aborted) return;
      batch(() => {
        this.#apply(event, you);
        isFinal ||= event.name === "gone";
        if (event.name !== "race" || isWhole) return;
        isWhole = true;
        this.failure.value = undefined;
        this.connections.value++;
      });
      const race = this.race.peek();
      this.#countingDownIn.value = race?.phase === "countdown" ? race.room : undefined;
    });
    return isFinal || wanted.aborted ? "final" : "lost";
  }

  #apply({ name, data }: RoomEvent, you: number): void {
    const race = this.race.peek();
    if (name === "clock") this.#server.setClock(data.now);
    else if (name === "room") this.room.value = { ...data, you };
    else if (name === "race") this.race.value = data;
    else if (name === "standings") this.race.value = race && withRows(race, data);
    else if (name === "progress") this.race.value = race && withProgress(race, data);
    else if (name === "gone") {
      const message = t("room.gone", data);
      if (data.reason === "replaced") this.failure.value = new Failure(message);
      else this.#forget(new Failure(message, "not_member"));
    }
  }
}
