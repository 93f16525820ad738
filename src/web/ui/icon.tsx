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
  number: "M10 4 8 20m8-16-2 16M5 9h15M4 15h15",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0ZM7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0Z",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1 1-1.1 1.8m0 3.2v.1",
  keys: "M4 6h16a1.5 1.5 0 0 1 1.5 1.5v9A1.5 1.5 0 0 1 20 18H4a1.5 1.5 0 0 1-1.5-1.5v-9A1.5 1.5 0 0 1 4 6Zm2.5 4h.1m3.6 0h.1m3.5 0h.1m3.5 0h.1M8 14.5h8",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0Zm0 2H4c0 3 1 4.5 3.4 5M17 6h3c0 3-1 4.5-3.4 5M12 14v6m-4 0h8",
  share: "M12 15V3.5M8 7l4-4 4 4M6 11H5v9h14v-9h-1",
  link: "M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1-1",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2Zm2-2v4m8-4v4M4 10h16M9.5 15l1.8 1.8 3.4-3.6",
  back: "M19 12H5m6-6-6 6 6 6",
  levels: "M6 20v-5m6 5V10m6 10V4",
  review: "M4 4v16h16M8 8l3.5 4.5 3-2L19 16",
  record: "M9 6h11M9 12h11M9 18h11M4.5 6h.1m-.1 6h.1m-.1 6h.1",
  paste: "M12 3.5V15m-4-4 4 4 4-4M5 15v5h14v-5",
  unfinished:
    "M9 3h8a2 2 0 0 1 2 2v11M7 7h6a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2Z",
  pause: "M9 6v12m6-12v12",
  find: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13Zm5-1.5L20 20",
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
