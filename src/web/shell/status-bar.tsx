import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { hasWon, type Score, timeOf } from "../../game/play/game.ts";
import { useApp } from "../app/context.ts";
import { t } from "../text/catalogue.ts";
import { dealLabel, rulesNote } from "../text/deals.ts";
import { formatTime } from "../text/formats.ts";
import { HintMark, ICONS, Icon } from "../ui/icon.tsx";

interface StatProps {
  readonly label: string;
  readonly name: string;
  readonly children: ComponentChildren;
}

function Stat({ label, name, children }: StatProps): JSX.Element {
  return (
    <div class={`stat stat-${name}`}>
      <dt>{label}</dt>
      {/* A browser's translator would replace the text, and so freeze it. */}
      <dd data-stat={name} translate={false}>
        {children}
      </dd>
    </div>
  );
}

function ShortScore({ score }: { score: Score & { hinted?: boolean | undefined } }): JSX.Element {
  return (
    <>
      {`${score.moveCount} · ${formatTime(score.timeMs)}`}
      {score.hinted && <HintMark />}
    </>
  );
}

function Time(): JSX.Element {
  const { game, platform } = useApp();
  const text = useSignal(formatTime(0));
  useSignalEffect(() => {
    const shown = game.value;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      const ms = shown ? timeOf(shown, platform.now()) : 0;
      text.value = formatTime(ms);
      if (shown?.stopwatch.since && !hasWon(shown)) timer = setTimeout(tick, 1000 - (ms % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  });
  return (
    <Stat label={t("status.time")} name="time">
      {text}
    </Stat>
  );
}

function GameName(): JSX.Element {
  const { game, gameId, mode, router } = useApp();
  const shown = gameId.value === undefined ? undefined : game.peek();
  const { kind, name } = shown ? dealLabel(shown) : { kind: t("deal.kind.number"), name: "…" };
  const { kindLabel, homeScreen } = mode.value ?? {};
  const note = shown && rulesNote(shown);
  return (
    <button
      type="button"
      class="game-name"
      aria-haspopup={homeScreen && "dialog"}
      onClick={() => shown && homeScreen && router.open(homeScreen(shown))}
    >
      <span class="game-kind">{kindLabel?.() ?? kind}</span>{" "}
      <span class="game-number" translate={false}>
        {name}
        {note && <small> · {note}</small>}
        {homeScreen && <Icon path={ICONS.down} />}
      </span>
    </button>
  );
}

export function StatusBar(): JSX.Element {
  const { game, mode, settings, features } = useApp();
  const { StatusItems, best } = features.result.value ?? {};
  const moveCount = useComputed(() => game.value?.steps.length ?? 0);
  const challenge = useComputed(() => game.value?.challenge).value;
  const hasClock = !settings.current.value.hideClock && mode.value?.clock !== "none";
  return (
    <>
      <h1 class="brand">{t("app.name")}</h1>
      <GameName />
      <dl class="stats">
        <Stat label={t("status.moves")} name="moves">
          {moveCount}
        </Stat>
        {hasClock && <Time />}
        {mode.value?.isRecorded !== false && (
          <Stat label={t("status.best")} name="best">
            {best?.value ? <ShortScore score={best.value} /> : "—"}
          </Stat>
        )}
        {challenge && (
          <Stat label={t("status.toBeat")} name="challenge">
            <ShortScore score={challenge} />
          </Stat>
        )}
      </dl>
      {StatusItems && <StatusItems />}
    </>
  );
}
