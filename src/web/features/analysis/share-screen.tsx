import "./share.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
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
import { SmallTable } from "./small-table.tsx";

/** A link's query for a game, which has no `replay` until it has a move. */
function gameQuery(game: PlayedGame): string {
  const query = new URLSearchParams(formatReplayQuery(game));
  if (game.moves.length === 0) query.delete("replay");
  return query.toString();
}

function SharedLink(props: { title: string; query: string; text: string }): JSX.Element {
  return (
    <fieldset class="shared">
      <legend class="label">{props.title}</legend>
      <ShareButtons query={props.query} text={props.text} />
    </fieldset>
  );
}

interface TextsProps {
  readonly deal: Deal;
  readonly texts: readonly (readonly [name: "position" | "moves", text: string])[];
}

/** Text can go straight into a solver, so it passes the gate as help does. */
function Texts({ deal, texts }: TextsProps): JSX.Element {
  const { help, run } = useApp();
  const [isAllowed, setIsAllowed] = useState(false);
  const [last, setLast] = useState<{ readonly text: string; readonly isCopied: boolean }>();
  const ask = async (): Promise<boolean> => {
    const isGiven = (await help.give("copy", deal, () => true)) === true;
    setIsAllowed(isGiven);
    return isGiven;
  };
  // A browser copies only right after a press, so the gate is passed beforehand where it is open.
  useLayoutEffect(() => void run(async () => (await help.isFree(deal)) && ask()), []);
  const copy = async (text: string): Promise<void> => {
    if (isAllowed || (await ask())) setLast({ text, isCopied: await copyText(text) });
  };
  return (
    <fieldset class="shared">
      <legend class="label">{t("share.asText")}</legend>
      <div class="actions">
        {texts.map(([name, text]) => (
          <Button key={name} onClick={() => run(() => copy(text))}>
            {t(`share.${name}.copy`)}
          </Button>
        ))}
      </div>
      <div role="status" class="note">
        {last?.isCopied && t("share.copied")}
        {last?.isCopied === false && (
          <label>
            {t("share.selectToCopy")}
            <textarea class="field code" readOnly rows={5} value={last.text} />
          </label>
        )}
      </div>
    </fieldset>
  );
}

export function ShareScreen({ deal, moves, shown, title }: Shared): JSX.Element {
  const { help } = useApp();
  const mayLinkMoves = useAsync(() => help.mayLinkMoves(deal), []);
  const [played, inView] = [asPlayed(deal, parseMoves(moves)), asPlayed(deal, parseMoves(shown))];
  const { position } = replay(inView.position, inView.moves);
  const name = { deal: dealName(deal) };
  const [hasMoves, isTooLong] = [played.moves.length > 0, played.moves.length > MAX_LINKED_MOVES];
  const texts: TextsProps["texts"] = [
    ["position", formatGame({ position, moves: [] })],
    ["moves", formatGame(played)],
  ];
  return (
    <Dialog title={t("command.share")} class="share">
      <div aria-hidden="true">
        <SmallTable position={position} />
      </div>
      <SharedLink
        title={t("share.deal")}
        query={formatGameLink({ deal }) ?? gameQuery({ ...played, moves: [] })}
        text={t("share.play", name)}
      />
      {mayLinkMoves && (
        <SharedLink
          title={t("share.analysis")}
          query={`analyse=1&${gameQuery(inView.moves.length > MAX_LINKED_MOVES ? { position, moves: [] } : inView)}`}
          text={t("share.ask", name)}
        />
      )}
      {mayLinkMoves && hasMoves && !isTooLong && (
        <SharedLink
          title={title ? t("share.linkOf", { title }) : t("share.link")}
          query={gameQuery(played)}
          text={t("share.watch", name)}
        />
      )}
      {mayLinkMoves && isTooLong && (
        <p class="note">{t("share.tooLong", { most: MAX_LINKED_MOVES })}</p>
      )}
      {mayLinkMoves === false && hasMoves && <p class="note">{t("share.secret")}</p>}
      <Texts deal={deal} texts={hasMoves ? texts : texts.slice(0, 1)} />
    </Dialog>
  );
}
