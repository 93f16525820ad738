import type { JSX } from "preact";
import { formatCount } from "./words.ts";

type Counts = Readonly<Record<string, number | null | undefined>>;

/** A row of counts, each over its label. */
export function Figures({ counts }: { readonly counts: Counts }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(counts).map(([label, count]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof count === "number" ? formatCount(count) : "—"}</dd>
        </div>
      ))}
    </dl>
  );
}
