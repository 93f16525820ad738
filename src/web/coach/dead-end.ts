import { plural } from "../../game/speech.ts";
import { foreground } from "../solver/client.ts";
import { say } from "../state/messages.ts";
import { game, position, session } from "../state/session.ts";
import { playable } from "../state/view.ts";

const NO_WIN = "This deal cannot be won.";

let search: AbortController | undefined;
position.subscribe(() => search?.abort());

/** Undoes moves as far as the last position that can be won. Redo still has them. */
export async function goBack(): Promise<void> {
  const lost = game.peek();
  search?.abort();
  search = new AbortController();
  const { signal } = search;
  if (!lost || !(await session.allowHelp("hint", lost))) return;
  const positions = [lost.start, ...lost.steps.map((step) => step.position)];
  say("Looking back…", { lasting: true });
  const found = await foreground
    .run((jobs, id) => jobs.findLosingMove(id, positions), signal)
    .catch(() => undefined);
  if (signal.aborted || !playable.peek()) return;
  if (!found?.lastWin) {
    say(found?.lostAt === 0 ? NO_WIN : "No earlier position was found that can be won.");
    return;
  }
  const { after } = found.lastWin;
  session.undoTo(after);
  const which = found.decided ? "that can be won" : "known to be winnable";
  say(`Took back ${plural(lost.steps.length - after, "move")}, to the last position ${which}.`);
}

/** Knowing that the game is lost is a hint like any other. */
export function sayLost(): void {
  session.markHinted();
  if (game.peek()?.steps.length === 0) say(NO_WIN, { lasting: true });
  else {
    const action = { label: "Go back", run: goBack };
    say("The game cannot be won from here.", { lasting: true, action });
  }
}
