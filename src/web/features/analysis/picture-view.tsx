import "./picture-view.css";
import type { JSX } from "preact";
import type { Box } from "../../../pictures/pixels.ts";
import { formatCard } from "../../../rules/cards.ts";
import { t } from "../../text/catalogue.ts";
import type { EditorPicture } from "./editor-picture.ts";
import type { EditorProps } from "./editor-table.tsx";

/** The boxes and what is around them, by so many card widths. */
function viewOf(boxes: readonly Box[], around: number): string {
  const margin = around * (boxes[0]?.width ?? 0);
  const left = Math.min(...boxes.map(({ x }) => x)) - margin;
  const top = Math.min(...boxes.map(({ y }) => y)) - margin;
  const right = Math.max(...boxes.map(({ x, width }) => x + width)) + margin;
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height)) + margin;
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** The screenshot's table with the doubtful cards outlined, or the selected card close up. */
export function PictureView({
  editor,
  picture,
}: EditorProps & { readonly picture: EditorPicture }): JSX.Element | null {
  const [shown, selected] = [picture.shown.value, editor.selected.value];
  if (!shown) return null;
  const closeUp = selected === undefined ? undefined : picture.boxOf(selected);
  const outlined = new Set([...editor.setup.value.doubtful, selected ?? []].flat());
  return (
    <div class="editor-picture">
      <svg
        role="img"
        aria-label={t("picture.label")}
        viewBox={closeUp ? viewOf([closeUp], 1) : viewOf([...shown.boxes.values()], 0.15)}
      >
        <image href={shown.address} width={shown.width} height={shown.height} />
        {[...outlined].map((card) => {
          const box = picture.boxOf(card);
          const kind = card === selected ? "selected" : undefined;
          return box && <rect key={card} data-outlined={formatCard(card)} class={kind} {...box} />;
        })}
      </svg>
    </div>
  );
}
