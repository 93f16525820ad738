import { computed } from "@preact/signals";
import { canUndo } from "../../game/play/game.ts";
import type { Games } from "../../game/play/games.ts";
import type { SharedSettings } from "../../game/storage/settings.ts";
import type { Move } from "../../rules/play.ts";
import type { SoundName } from "../platform/platform.ts";
import { runName } from "../text/cards.ts";
import { t } from "../text/catalogue.ts";
import { spokenMove } from "../text/moves.ts";
import { describeProblem } from "../text/problems.ts";
import type { Mode } from "./modes.ts";
import type { Notices } from "./notices.ts";

interface Needs {
  readonly games: Games<Mode>;
  readonly notices: Notices;
  readonly settings: SharedSettings;
  playSound(name: SoundName): void;
}

/** What the player does to the game on the table, with its sounds and announcements. */
export class Moves {
  /** Whether Undo has a move or a restart to take back. */
  readonly canUndo = computed(() => {
    const { playable, current } = this.#needs.games;
    const game = playable.value && current.value;
    return game !== undefined && (canUndo(game) || game.beforeRestart !== undefined);
  });
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  refuse(reason: string): void {
    this.#needs.notices.say(reason);
    this.#needs.playSound("refusal");
  }

  /** Drags, taps, keys and hints all come through here. Gives whether the move was made. */
  make(move: Move): boolean {
    const { games, notices, settings, playSound } = this.#needs;
    const step = games.move(move);
    if (!step.ok) {
      this.refuse("missed" in step ? t(`game.${step.missed}`) : describeProblem(step.problem));
      return false;
    }
    notices.announce(spokenMove(step));
    playSound(step.move.to === "h" || step.automatic.length > 0 ? "home" : "move");
    if (!settings.current.peek().taught) settings.change({ taught: true });
    return true;
  }

  undo(): void {
    const { games, notices, playSound } = this.#needs;
    const steps = games.current.peek()?.steps ?? [];
    const last = steps.at(-1);
    if (last ? games.undoTo(steps.length - 1) : games.takeBackRestart()) {
      notices.announce(
        last ? t("game.undone", { cards: runName(last.cards) }) : t("game.restartTakenBack"),
      );
      playSound("move");
    } else notices.announce(t("game.nothingToUndo"));
  }

  redo(): void {
    const { games, notices } = this.#needs;
    const move = games.playable.peek() && games.current.peek()?.undone[0];
    if (move) this.make(move);
    else notices.announce(t("game.nothingToRedo"));
  }

  restart(): void {
    const { games, notices } = this.#needs;
    games.restart();
    const takeBack = { label: t("game.takeBack"), run: () => this.undo() };
    if (!games.current.peek()?.beforeRestart) notices.announce(t("game.restarted"));
    else notices.say(t("game.restarted"), { actions: [takeBack] });
  }
}
