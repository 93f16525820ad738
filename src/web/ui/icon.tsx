import type { JSX } from "preact";
import { t } from "../text/catalogue.ts";

/** Strokes on a grid of 24. */
export const ICONS = {
  add: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2Zm5 5.5v7M8.5 12h7",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4 9.2M4 4.5v4.7h4.7",
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5m5 5H9.5a5.5 5.5 0 0 0 0 11H13",
  hint: "M9.5 18h5m-4 3h3M9.3 15c0-2-3.3-2.8-3.3-6.2a6 5.8 0 0 1 12 0c0 3.4-3.3 4.2-3.3 6.2Z",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2Zm2-2v4m8-4v4M4 10h16M9.5 15l1.8 1.8 3.4-3.6",
  pause: "M9 6v12m6-12v12",
  down: "m7 10 5 5 5-5",
} as const;

interface IconProps {
  readonly path: string;
  /** It points on or back, and so turns round in a language that is read from the right. */
  readonly mirrored?: boolean;
}

export function Icon({ path, mirrored }: IconProps): JSX.Element {
  return (
    <svg class={mirrored ? "icon mirrored" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** The small bulb beside a result that had hints. */
export function HintMark(): JSX.Element {
  const label = t("status.withHints");
  return (
    <span class="hint-mark" role="img" aria-label={label} title={label}>
      <Icon path={ICONS.hint} />
    </span>
  );
}
