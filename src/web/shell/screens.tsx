import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useApp } from "../app/context.ts";
import type { Screen } from "../app/features.ts";
import type { Place } from "../app/router.ts";
import { QUESTION } from "../app/routes.ts";
import { t } from "../text/catalogue.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { LayerContext, useLayer } from "../ui/layer.ts";

/** A screen that comes within this time needs no word that it is coming. */
const PATIENCE_MS = 600;

function QuestionDialog(): JSX.Element | null {
  const { questions, run } = useApp();
  const { close } = useLayer();
  const question = questions.current.value;
  // After Forward, nobody is waiting for the answer.
  useLayoutEffect(() => void (questions.current.peek() || close()), []);
  if (!question) return null;
  const { title, text, first, yes, no = t("button.cancel"), isDangerous } = question;
  return (
    <Dialog key={question} title={title}>
      <p>{text}</p>
      {first && (
        <div class="actions">
          <Button onClick={() => run(first.run)}>{first.label}</Button>
        </div>
      )}
      <div class="actions">
        <Button autofocus onClick={() => questions.answer(false)}>
          {no}
        </Button>
        <Button class={isDangerous ? "danger" : "primary"} onClick={() => questions.answer(true)}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

/** Stands in for a screen until the rest of the page has come. */
function Waiting(): JSX.Element | null {
  const { features } = useApp();
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    features.soon().catch(() => setLate(true));
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLate) return null;
  return (
    <Dialog title={t("app.name")}>
      <p>{t("error.notDownloaded")}</p>
    </Dialog>
  );
}

/** A place that cannot be shown closes. */
function PlaceView({ place, screen }: { place: Place; screen?: Screen }): JSX.Element | null {
  const { close } = useLayer();
  const params = useMemo(() => screen?.route.read(place.params), [place]);
  useLayoutEffect(() => void (params || close()), []);
  return screen && params ? <screen.View {...params} /> : null;
}

/** Every open dialog, or the topmost panel. They wait for the first game. */
export function Screens({ kind }: Pick<Screen, "kind">): JSX.Element {
  const { game, router, features } = useApp();
  const hasGame = useComputed(() => game.value !== undefined).value;
  const stack = hasGame ? router.stack.value : [];
  const screens = features.result.value?.screens;
  const screenOf = (place: Place): Screen | undefined =>
    screens?.find(({ route }) => route.name === place.route);
  const viewOf = (place: Place): JSX.Element => {
    if (place.route === QUESTION.name) return <QuestionDialog />;
    return screens ? <PlaceView place={place} screen={screenOf(place)} /> : <Waiting />;
  };
  const ofKind = stack.filter((place) => (screenOf(place)?.kind ?? "dialog") === kind);
  return (
    <>
      {(kind === "panel" ? ofKind.slice(-1) : ofKind).map((place) => {
        const depth = stack.indexOf(place);
        const close = (): void => {
          if (router.stack.peek()[depth]?.route === place.route) router.close(depth);
        };
        return (
          <LayerContext.Provider
            key={`${depth} ${place.route}`}
            value={{ isOnTop: depth === stack.length - 1, close }}
          >
            {viewOf(place)}
          </LayerContext.Provider>
        );
      })}
    </>
  );
}
