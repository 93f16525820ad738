import { effect, signal, untracked } from "@preact/signals";
import { type Game, positionOf, positionsOf } from "../../../game/play/game.ts";
import type { Position } from "../../../rules/position.ts";
import type { Needs } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { type DeadEndNeeds, goBack, sayLost } from "./dead-end.ts";

type Parts = DeadEndNeeds & Needs<"gameId" | "errors">;

export type Prospect = "winnable" | "lost" | "unknown" | "locked";

/** Most verdicts come within a frame, and the sign should not flicker for those. */
const STEADY_MS = 150;
const TIME_LIMIT_MS = 30_000;

/** Whether the game on the table can still be won: what the dead-end sign shows. */
export class Winnability {
  readonly verdict = signal<Prospect>("unknown");
  readonly #app: Parts;
  /** Goes up when the player has accepted the warning that had kept the sign locked. */
  readonly #unlocks = signal(0);
  readonly #lostPositions = new WeakSet<Position>();

  constructor(app: Parts) {
    this.#app = app;
  }

  /** Judges each position until the function that it gives is called. */
  watch(): () => void {
    const { playable, gameId, game, errors } = this.#app;
    let toldOf: string | undefined;
    return effect(() => {
      const [position, id] = [playable.value, gameId.value, this.#unlocks.value];
      if (!position) return undefined;
      const search = new AbortController();
      const doubt = setTimeout(() => {
        this.verdict.value = "unknown";
      }, STEADY_MS);
      const show = async (): Promise<void> => {
        const verdict = await this.#judge(game.peek() as Game, search.signal);
        search.signal.throwIfAborted();
        clearTimeout(doubt);
        this.verdict.value = verdict;
        // A deal that cannot be won at all has a notice of its own.
        if (verdict === "lost" && toldOf !== id && game.peek()?.steps.length) sayLost(this.#app);
        toldOf = verdict === "lost" ? id : undefined;
      };
      untracked(() => errors.inBackground(show));
      return () => {
        clearTimeout(doubt);
        search.abort();
      };
    });
  }

  async press(): Promise<void> {
    const { help, game, notices } = this.#app;
    const verdict = this.verdict.peek();
    if (verdict === "lost") await goBack(this.#app);
    else if (verdict !== "locked") notices.say(t("sign.says", { verdict }));
    else if (await help.give("sign", game.peek() as Game, () => true)) this.#unlocks.value++;
  }

  async #judge(game: Game, signal: AbortSignal): Promise<Prospect> {
    const { help, platform } = this.#app;
    // The setting alone must never cost a ranking, nor raise a warning unasked.
    if (!(await help.isFree(game))) return "locked";
    const here = positionOf(game);
    if (!positionsOf(game).some((earlier) => this.#lostPositions.has(earlier))) {
      const options = { timeLimitMs: TIME_LIMIT_MS };
      const { status } = await platform.solver.foreground.run("solve", [here, options], signal);
      if (status !== "unwinnable") return status === "solved" ? "winnable" : "unknown";
      this.#lostPositions.add(here);
    }
    return (
      (await help.give("deadEnd", game, () => (signal.aborted ? undefined : "lost"))) ?? "locked"
    );
  }
}
