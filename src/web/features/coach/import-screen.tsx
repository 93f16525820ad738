import "./transfer.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { asPlayed, dealOfPlayed } from "../../../game/game-link.ts";
import type { Game } from "../../../game/play/game.ts";
import { InputError, orInputError } from "../../../rules/input.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { settle } from "../../../rules/play.ts";
import { isWon } from "../../../rules/position.ts";
import { playedGame } from "../../../rules/text/played.ts";
import { readGames, type WrittenGame } from "../../../rules/text/read.ts";
import { type Rules, STANDARD_RULES } from "../../../rules/variants.ts";
import { useApp } from "../../app/context.ts";
import { VIEWER } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { describeInputError } from "../../text/problems.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { SizeChoice, VariantChoice } from "../../widgets/rules-choice.tsx";

/** A longer list would be no use to pick from, and slow to draw. */
const LISTED_GAMES = 1000;

interface PickerProps {
  readonly games: readonly WrittenGame[];
  readonly onChange: (index: number) => void;
}

function GamePicker({ games, onChange }: PickerProps): JSX.Element {
  return (
    <label class="label">
      {t("import.pick", { count: games.length, most: Math.min(games.length, LISTED_GAMES) })}
      <select class="field" onChange={({ currentTarget }) => onChange(currentTarget.selectedIndex)}>
        {games.slice(0, LISTED_GAMES).map(({ deal }, index) => (
          <option key={index}>
            {deal ? t("import.game", { deal }) : t("import.unnamed", { number: index + 1 })}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ImportScreen(): JSX.Element {
  const { game, router, dealer } = useApp();
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const [index, setIndex] = useState(0);
  const [rules, setRules] = useState(STANDARD_RULES);
  const games = useMemo(() => orInputError(() => [...readGames(text, {}, rules)]), [text, rules]);

  const open = (): void => {
    if (!text.trim()) throw new InputError(t("import.empty"));
    if (games instanceof InputError) throw games;
    const written = games[index] as WrittenGame;
    const played = playedGame(written, asPlayed(game.peek() as Game, []));
    if (isWon(settle(played.position).position)) throw new InputError(t("import.alreadyWon"));
    const deal = dealOfPlayed(played);
    if (played.moves.length === 0) void dealer.deal(deal);
    else {
      router.close();
      router.open(VIEWER.at({ deal, moves: formatMoves(played.moves) }));
    }
  };
  const changeRules = (chosen: Rules): void => {
    setRules(chosen);
    setFault("");
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const error = orInputError(open);
    if (error) setFault(describeInputError(error));
  };

  return (
    <Dialog title={t("command.import")} class="import">
      <form onSubmit={submit}>
        <label class="label" for="import-text">
          {t("import.label")}
        </label>
        <textarea
          id="import-text"
          class="field code"
          rows={6}
          placeholder={"7D TD TH KD 4C 4S JD\nAD 7S QC 5H QS TS KS\n…"}
          autofocus
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={fault !== ""}
          aria-describedby="import-note"
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setFault("");
            setIndex(0);
          }}
        />
        <p id="import-note" aria-live="polite" class={fault ? "fault" : "note"}>
          {fault || t("import.note")}
        </p>
        {!(games instanceof InputError) && games.length > 1 && (
          <GamePicker
            key={text}
            games={games}
            onChange={(chosen) => {
              setIndex(chosen);
              setFault("");
            }}
          />
        )}
        <VariantChoice label={t("family.import")} rules={rules} onChange={changeRules} />
        <SizeChoice rules={rules} onChange={changeRules} />
        <div class="actions">
          <button type="submit" class="button primary">
            {t("import.open")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
