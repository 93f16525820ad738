import courts from "virtual:court-art";
import { afterNextFrame } from "../ui/frame.ts";

/**
 * Puts each portrait in place of its card's plain emblem, one at a time to keep frames short. False
 * if any could not be fetched: calling it again adds those.
 */
export async function paintCourts(table: HTMLElement): Promise<boolean> {
  const loading = Object.entries(courts).flatMap(([name, src]) => {
    const body = table.querySelector(`[data-card="${name}"] .body:not(:has(.court))`);
    if (!body) return [];
    const image = Object.assign(new Image(), { src, alt: "" });
    return image.decode().then(
      () => ({ body, image }),
      () => undefined,
    );
  });
  for await (const loaded of loading) {
    if (!loaded) continue;
    const frame = Object.assign(document.createElement("div"), { className: "court" });
    frame.style.setProperty("--portrait", `url("${loaded.image.src}")`);
    frame.append(loaded.image);
    loaded.body.replaceChildren(frame);
    await afterNextFrame();
  }
  return (await Promise.all(loading)).every(Boolean);
}
