import "./pause.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { timeOf } from "../../../game/play/game.ts";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { formatTime } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { keyOf } from "../../ui/key-of.ts";
import { useLayer } from "../../ui/layer.ts";

export function PauseScreen(): JSX.Element {
  const { game, mode, settings, platform } = useApp();
  const { close } = useLayer();
  const clock = mode.value?.clock ?? "none";
  const showsTime = clock === "in view" && !settings.current.value.hideClock;
  useLayoutEffect(() => {
    const resumeOnP = (event: KeyboardEvent): void => {
      const isPlain = !(
        event.defaultPrevented ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      );
      if (isPlain && keyOf(event) === "p" && settings.current.peek().letterKeys) close();
    };
    // After the table's keys, which would otherwise pause again.
    window.addEventListener("keydown", resumeOnP);
    return () => window.removeEventListener("keydown", resumeOnP);
  }, []);
  return (
    <Dialog title={t("pause.title")} class="paused">
      {showsTime && game.value && (
        <p class="paused-time">{formatTime(timeOf(game.value, platform.now()))}</p>
      )}
      <p>{t("pause.says", { clock: clock === "in view" ? "stops" : clock })}</p>
      <div class="actions">
        <Button class="primary" autofocus onClick={close}>
          {t("pause.resume")}
        </Button>
      </div>
    </Dialog>
  );
}
