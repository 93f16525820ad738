import courts from "virtual:court-art";

/** Puts each portrait in place of its card's plain emblem, one at a time to keep frames short. */
export async function paintCourts(table: HTMLElement): Promise<void> {
  const loading = Object.entries(courts).map(([name, src]) => {
    const image = Object.assign(new Image(), { src, alt: "" });
    return image.decode().then(
      () => ({ name, image }),
      () => undefined,
    );
  });
  for await (const loaded of loading) {
    if (!loaded) continue;
    const { name, image } = loaded;
    const frame = Object.assign(document.createElement("div"), { className: "court" });
    frame.append(image);
    table.querySelector(`[data-card="${name}"] .body`)?.replaceChildren(frame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}
