import "./transfer.css";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { asPlayed, formatGameLink } from "../../../game/game-link.ts";
import type { Deal } from "../../../game/origin.ts";
import { formatReplayQuery, MAX_LINKED_MOVES, type PlayedGame } from "../../../rules/link.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { replay } from "../../../rules/replay.ts";
import { formatGame } from "../../../rules/text/write.ts";
import { useApp, useAsync } from "../../app/context.ts";
import type { Shared } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { dealName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { copyText } from "../../ui/clipboard.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ShareButtons } from "../../ui/share-buttons.tsx";

interface CopyableProps {
  readonly name: "position" | "moves";
  readonly text: string;
  readonly rows: number;
}

function Copyable({ name, text, rows }: CopyableProps): JSX.Element {
  const id = useId();
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> =>
    setOutcome(t((await copyText(text)) ? "share.copied" : "share.selectToCopy"));
  return (
    <div class="copyable">
      <label class="label" for={id}>
        {t(`share.${name}`)}
      </label>
      <span role="status" class="note">
        {outcome}
      </span>
      <Button class="small" onClick={copy}>
        {t(`share.${name}.copy`)}
      </Button>
      <textarea id={id} class="field code" readOnly rows={rows} value={text} />
    </div>
  );
}

interface PartProps {
  readonly shared: Shared;
  readonly played: PlayedGame;
}

function ReplayLink({ shared, played }: PartProps): JSX.Element | null {
  const { help } = useApp();
  const { deal, title } = shared;
  const mayLink = useAsync(() => help.mayLinkMoves(deal), []);
  if (mayLink === undefined) return null;
  if (!mayLink) return <p class="note">{t("share.secret")}</p>;
  if (played.moves.length > MAX_LINKED_MOVES) {
    return <p class="note">{t("share.tooLong", { most: MAX_LINKED_MOVES })}</p>;
  }
  return (
    <fieldset class="shared-link">
      <legend class="label">{title ? t("share.linkOf", { title }) : t("share.link")}</legend>
      <ShareButtons
        query={formatReplayQuery(played)}
        text={t("share.watch", { deal: dealName(deal) })}
      />
    </fieldset>
  );
}

/** A deal without a short name goes in its link as a board. */
function dealQuery(deal: Deal): string {
  const query = new URLSearchParams(
    formatGameLink({ deal }) ?? formatReplayQuery(asPlayed(deal, [])),
  );
  query.delete("replay");
  return query.toString();
}

/** Text can go straight into a solver, so it passes the gate as help does. */
function Texts({ shared, played }: PartProps): JSX.Element | null {
  const app = useApp();
  const { deal, shown } = shared;
  const [isAllowed, setIsAllowed] = useState<boolean>();
  const ask = async (): Promise<void> =>
    setIsAllowed((await app.help.give("copy", deal, () => true)) === true);
  useLayoutEffect(() => {
    void app.run(async () => ((await app.help.isFree(deal)) ? ask() : setIsAllowed(false)));
  }, []);
  if (isAllowed === undefined) return null;
  if (!isAllowed) {
    return (
      <div class="actions">
        <Button onClick={() => app.run(ask)}>{t("share.showText")}</Button>
      </div>
    );
  }
  const { position } = replay(played.position, parseMoves(shown));
  return (
    <>
      <Copyable name="position" text={formatGame({ position, moves: [] })} rows={5} />
      {played.moves.length > 0 && <Copyable name="moves" text={formatGame(played)} rows={3} />}
    </>
  );
}

export function ShareScreen(shared: Shared): JSX.Element {
  const { deal, moves } = shared;
  const played = asPlayed(deal, parseMoves(moves));
  return (
    <Dialog title={t("command.share")}>
      <fieldset class="shared-link">
        <legend class="label">{t("share.deal")}</legend>
        <ShareButtons query={dealQuery(deal)} text={t("share.play", { deal: dealName(deal) })} />
      </fieldset>
      {played.moves.length > 0 && <ReplayLink shared={shared} played={played} />}
      <Texts shared={shared} played={played} />
    </Dialog>
  );
}
