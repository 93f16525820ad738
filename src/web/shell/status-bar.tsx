import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { hasWon, type Score, timeOf } from "../../game/play/game.ts";
import { useApp } from "../app/context.ts";
import { PAUSE, THIS_GAME } from "../app/routes.ts";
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
  const { game, platform, playable, router } = useApp();
  const canPause = useComputed(() => playable.value !== undefined).value;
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
    <div class="stat stat-time">
      <dt>{t("status.time")}</dt>
      <dd>
        <button
          type="button"
          title={t("command.pause")}
          aria-disabled={!canPause}
          onClick={() => canPause && router.open(PAUSE.at({}))}
        >
          <span class="unseen">{t("command.pause")} </span>
          <span data-stat="time" translate={false}>
            {text}
          </span>
          <Icon path={ICONS.pause} />
        </button>
      </dd>
    </div>
  );
}

function GameName(): JSX.Element {
  const { game, gameId, mode, router, features } = useApp();
  const shown = gameId.value === undefined ? undefined : game.peek();
  const { kind, name } = shown ? dealLabel(shown) : { kind: t("deal.kind.number"), name: "…" };
  const kindLabel = mode.value?.kindLabel;
  const hasNews = features.result.value?.isRaceWaiting.value;
  const note = shown && rulesNote(shown);
  return (
    <button
      type="button"
      class="game-name"
      aria-haspopup="dialog"
      aria-description={hasNews ? t("command.hasNews") : undefined}
      onClick={() => router.open(THIS_GAME.at({}))}
    >
      <span class="game-kind">{kindLabel?.() ?? kind}</span>{" "}
      <span class="game-number" translate={false}>
        {name}
        {note && <small> · {note}</small>}
        <i class={hasNews ? "tool-icon has-news" : "tool-icon"}>
          <Icon path={ICONS.down} />
        </i>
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
