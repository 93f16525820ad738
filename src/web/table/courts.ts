import courts from "virtual:court-art";

/** Puts each portrait in place of its card's plain emblem, one at a time to keep frames short. */
export async function paintCourts(table: HTMLElement): Promise<void> {
  for (const [name, src] of Object.entries(courts)) {
    const image = Object.assign(new Image(), { src, alt: "", draggable: false });
    try {
      await image.decode();
    } catch {
      continue;
    }
    const frame = Object.assign(document.createElement("div"), { className: "court" });
    frame.append(image);
    table.querySelector(`[data-card="${name}"] .body`)?.replaceChildren(frame);
  }
}
