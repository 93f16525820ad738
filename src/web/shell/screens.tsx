import { useComputed } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Screen } from "../app/app.ts";
import { useApp } from "../app/context.ts";
import type { Place } from "../app/route.ts";
import { LayerContext, useLayer } from "../ui/layer.ts";

/** Loads a place's view and shows it. One that cannot be shown closes. */
function LoadedView({ place }: { readonly place: Place }): JSX.Element | null {
  const app = useApp();
  const { close } = useLayer();
  const screen = app.screenOf(place);
  const params = useMemo(() => screen?.route.read(place.params), [place]);
  const [loaded, setLoaded] = useState<{ readonly default: ComponentType<never> }>();
  useLayoutEffect(() => {
    let isWanted = true;
    if (!screen || !params) close();
    else {
      app.errors.download(screen.load).then(setLoaded, (error: unknown) => {
        if (isWanted) close();
        app.errors.report(error);
      });
    }
    return () => {
      isWanted = false;
    };
  }, []);
  const View = loaded?.default as ComponentType<object> | undefined;
  return View && params ? <View {...params} /> : null;
}

/** Every open dialog, or the topmost panel. They wait for the first game. */
export function Screens({ kind }: Pick<Screen, "kind">): JSX.Element {
  const app = useApp();
  const hasGame = useComputed(() => app.game.value !== undefined).value;
  const stack = hasGame ? app.router.stack.value : [];
  const ofKind = stack.filter((place) => (app.screenOf(place)?.kind ?? "dialog") === kind);
  return (
    <>
      {(kind === "panel" ? ofKind.slice(-1) : ofKind).map((place) => {
        const depth = stack.indexOf(place);
        const close = (): void => {
          if (app.router.stack.peek()[depth]?.route === place.route) app.router.close(depth);
        };
        return (
          <LayerContext.Provider
            key={`${depth} ${place.route}`}
            value={{ isOnTop: depth === stack.length - 1, close }}
          >
            <LoadedView place={place} />
          </LayerContext.Provider>
        );
      })}
    </>
  );
}
