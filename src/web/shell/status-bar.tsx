import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { formatTime } from "../../game/clock.ts";
import { type Score, timeOf } from "../../game/game.ts";
import { dealName } from "../../game/origin.ts";
import { plural } from "../../game/speech.ts";
import { MAX_CELLS } from "../../rules/position.ts";
import { isOnDaily, showDaily } from "../daily/entry.ts";
import { best } from "../state/record.ts";
import { game, won } from "../state/session.ts";
import { settings } from "../state/settings.ts";
import { sign } from "../state/view.ts";
import { chooseGame } from "./commands.ts";
import { ICONS, Icon } from "./icon.tsx";

const formatScore = ({ moveCount, timeMs }: Score): string =>
  `${moveCount} · ${formatTime(timeMs)}`;

interface StatProps {
  readonly label: string;
  readonly name: string;
  readonly children: ComponentChildren;
}

export function Stat({ label, name, children }: StatProps): JSX.Element {
  return (
    <div class={`stat stat-${name}`}>
      <dt>{label}</dt>
      <dd data-stat={name}>{children}</dd>
    </div>
  );
}

function Time(): JSX.Element {
  const text = useSignal("0:00");
  useSignalEffect(() => {
    const shown = game.value;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      const ms = shown ? timeOf(shown, Date.now()) : 0;
      text.value = formatTime(ms);
      if (shown?.clock.since != null && !won.peek()) timer = setTimeout(tick, 1000 - (ms % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  });
  return (
    <Stat label="Time" name="time">
      {text}
    </Stat>
  );
}

function Best(): JSX.Element {
  return (
    <Stat label="Best" name="best">
      {best.value ? formatScore(best.value) : "—"}
      {best.value?.hinted && (
        <span class="hinted" role="img" aria-label="with hints" title="Won with hints">
          <Icon path={ICONS.hint} />
        </span>
      )}
    </Stat>
  );
}

export function StatusBar(): JSX.Element {
  const shown = game.value;
  const [kind, ...name] = shown ? dealName(shown).split(" ") : ["Game", "…"];
  const cells = shown && shown.cells < MAX_CELLS ? plural(shown.cells, "cell") : undefined;
  return (
    <header class={isOnDaily.value ? "status on-daily" : "status"}>
      <h1 class="brand">FreeCell</h1>
      <button
        type="button"
        class="game-name"
        title={isOnDaily.value ? "Standings" : "Choose a game"}
        onClick={isOnDaily.value ? showDaily : chooseGame}
      >
        <span class="game-kind">{kind}</span>{" "}
        <span class="game-number">
          {name.join(" ")}
          {cells && <small> · {cells}</small>}
          <Icon path={ICONS.down} />
        </span>
      </button>
      <dl class="stats">
        <Stat label="Moves" name="moves">
          {shown?.steps.length ?? 0}
        </Stat>
        {!settings.value.hideClock && <Time />}
        <Best />
        {shown?.challenge && (
          <Stat label="To beat" name="challenge">
            {formatScore(shown.challenge)}
          </Stat>
        )}
      </dl>
      {sign.value}
    </header>
  );
}
