import courts from "virtual:court-art";

type Portrait = readonly [card: string, image: HTMLImageElement];

/** `query` is added to each address. */
export function fetchCourts(query: string): Promise<Portrait[]> {
  return Promise.all(
    Object.entries(courts).map(async ([card, src]): Promise<Portrait> => {
      const image = Object.assign(new Image(), { src: src + query, alt: "" });
      await image.decode();
      return [card, image];
    }),
  );
}

/** Puts a portrait in place of its card's plain emblem. */
export function paintCourt(table: Element, [card, image]: Portrait): void {
  const frame = Object.assign(document.createElement("div"), { className: "court" });
  frame.style.setProperty("--portrait", `url("${image.src}")`);
  frame.append(image);
  table.querySelector(`[data-card="${card}"] .body`)?.replaceChildren(frame);
}
