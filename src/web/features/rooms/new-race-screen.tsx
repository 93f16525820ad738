import "./rooms.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NewRace, Race } from "../../../protocol/races.ts";
import { parseDealNumber } from "../../../rules/deal.ts";
import { InputError, orInputError } from "../../../rules/input.ts";
import { isStandard, makeRules, type Rules } from "../../../rules/variants.ts";
import { LEVELS } from "../../../solver/levels.ts";
import { useApp } from "../../app/context.ts";
import { type InRoom, NEW_RACE, PROJECTOR } from "../../app/routes.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { rulesName } from "../../text/deals.ts";
import { describeInputError } from "../../text/problems.ts";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Awaited, Fault } from "../../widgets/feedback.tsx";
import { SizeChoice, VariantChoice } from "../../widgets/rules-choice.tsx";
import { useServer, useTask } from "../../widgets/server-hooks.ts";
import type { RoomProps } from "./room-parts.tsx";
import { useRoom } from "./rooms.ts";

const ORDERS = ["time", "moves"] as const;
const LEVEL_CHOICES = ["any", ...LEVELS] as const;
const MINUTES = [3, 5, 10, 20, 60];

interface RulesProps {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** Folded away, since most races are of standard FreeCell. */
function RulesChoice({ rules, onChange }: RulesProps): JSX.Element {
  return (
    <details>
      <summary>{t("newRace.game", { name: rulesName(rules) })}</summary>
      <VariantChoice label={t("family.game")} rules={rules} onChange={onChange} />
      <SizeChoice rules={rules} onChange={onChange} />
    </details>
  );
}

/** It starts from the last race's terms. */
function Terms({ room, last }: RoomProps & { readonly last: Race | null }): JSX.Element {
  const { router } = useApp();
  const server = useServer();
  const task = useTask();
  const [order, setOrder] = useState(last?.order ?? "time");
  const [minutes, setMinutes] = useState(MINUTES.find((one) => one === last?.minutes) ?? 10);
  const [level, setLevel] = useState<(typeof LEVEL_CHOICES)[number]>(
    last ? (last.level ?? "any") : "easy",
  );
  const [numberText, setNumberText] = useState("");
  const [rules, setRules] = useState(() => makeRules(last ?? {}));
  // Everyone can see this screen, and a game's number can be looked up.
  const isProjected = router.stack.value.some(({ route }) => route === PROJECTOR.name);
  const hasLevels = isStandard(rules);
  const hasNumber = numberText.trim() !== "";

  const start = async (): Promise<Failure | undefined> => {
    const game = hasNumber ? orInputError(() => parseDealNumber(numberText)) : undefined;
    if (game instanceof InputError) return new Failure(describeInputError(game));
    const deal = game ? { game } : hasLevels && level !== "any" ? { level } : {};
    const terms: NewRace = { order, minutes, ...rules, ...deal };
    const failure = await server.send("POST /rooms/:code/races", {
      params: { code: room.code },
      body: terms,
    });
    // The countdown may have taken this screen's place already.
    if (!failure && router.isOnTop(NEW_RACE)) router.close();
    return failure;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void task.run(start);
  };

  return (
    <form onSubmit={submit}>
      <RulesChoice rules={rules} onChange={setRules} />
      <Choice
        legend={t("newRace.order")}
        options={ORDERS.map((one) => [one, t("race.order", { order: one })] as const)}
        value={order}
        onChange={setOrder}
      />
      <Choice
        legend={t("newRace.minutes")}
        options={MINUTES.map((one) => [one, one] as const)}
        value={minutes}
        onChange={setMinutes}
      />
      {hasLevels && (
        <Choice<string | undefined>
          legend={t("newRace.level")}
          options={LEVEL_CHOICES.map((one) => [one, t("level.name", { level: one })] as const)}
          value={hasNumber ? undefined : level}
          onChange={(chosen) => {
            setLevel(chosen as typeof level);
            setNumberText("");
          }}
        />
      )}
      <label class="label" for="race-number">
        {t("newRace.number", { hasLevels })}
      </label>
      <input
        id="race-number"
        class={isProjected ? "field masked" : "field"}
        inputMode="numeric"
        autocomplete="off"
        value={numberText}
        aria-describedby="race-number-note"
        onInput={({ currentTarget }) => setNumberText(currentTarget.value)}
      />
      <p id="race-number-note" class="note">
        {t("newRace.dealNote", { hasNumber })}
      </p>
      <Fault task={task} />
      <div class="actions">
        <button type="submit" class="button primary" aria-busy={task.isBusy}>
          {t("newRace.start")}
        </button>
      </div>
    </form>
  );
}

export function NewRaceScreen({ roomId }: InRoom): JSX.Element {
  const { room, race, failure } = useRoom(roomId);
  return (
    <Dialog title={t("race.new")} class="new-race">
      {room && race !== undefined ? (
        <Terms room={room} last={race} />
      ) : (
        <Awaited failure={failure} />
      )}
    </Dialog>
  );
}
