import "./coach.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { dealName } from "../../../game/origin.ts";
import { formatPlayed } from "../../../game/pasted.ts";
import { formatReplayLink, MAX_LINKED_MOVES, type PlayedGame } from "../../../game/replay-link.ts";
import { formatBoard } from "../../../rules/board.ts";
import type { Position } from "../../../rules/position.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { ShareButtons } from "../../shell/share-buttons.tsx";
import { screen } from "../../state/screen.ts";
import { session } from "../../state/session.ts";
import { copyText, pageLink } from "../../state/share.ts";
import { isOpenDaily } from "../permission.ts";

interface CopyableProps {
  readonly name: string;
  readonly text: string;
  readonly rows: number;
}

function Copyable({ name, text, rows }: CopyableProps): JSX.Element {
  const outcome = useSignal("");
  const copy = async (): Promise<void> => {
    outcome.value = (await copyText(text)) ? "Copied." : "Select the text to copy it.";
  };
  return (
    <div class="copyable">
      <label class="label" for={`copy-${name}`}>
        The {name}
      </label>
      <span role="status" class="note">
        {outcome}
      </span>
      <button type="button" class="button small" onClick={copy}>
        Copy {name}
      </button>
      <textarea id={`copy-${name}`} class="field code" readOnly rows={rows} value={text} />
    </div>
  );
}

function ReplayLink({ played }: { readonly played: PlayedGame }): JSX.Element {
  if (isOpenDaily(played.deal)) {
    return <p class="note">A link can hold this Daily’s moves once its leaderboard is final.</p>;
  }
  if (played.moves.length > MAX_LINKED_MOVES) {
    return <p class="note">A link holds up to {MAX_LINKED_MOVES} moves. Copy the moves instead.</p>;
  }
  const text = `Watch this game of FreeCell: ${dealName(played.deal)}.`;
  return (
    <div class="replay-link">
      <span class="label">A link that plays this game back</span>
      <ShareButtons url={pageLink(formatReplayLink(played))} text={text} />
    </div>
  );
}

/** Text can go straight into a solver, so an open Daily's comes after the warning. */
export async function openCopy(played: PlayedGame, position: Position): Promise<void> {
  if (!(await session.allowHelp("copy", played.deal))) return;
  const hasMoves = played.moves.length > 0;
  screen.value = (
    <Dialog key="copy" title="Share or copy">
      {hasMoves && <ReplayLink played={played} />}
      <Copyable name="position" text={formatBoard(position)} rows={5} />
      {hasMoves && <Copyable name="moves" text={formatPlayed(played)} rows={3} />}
    </Dialog>
  );
}
