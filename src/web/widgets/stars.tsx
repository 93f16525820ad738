import "./stars.css";
import type { JSX } from "preact";
import type { Stars } from "../../game/record/achievements.ts";
import { t } from "../text/catalogue.ts";
import { MORE_ICONS } from "../ui/more-icons.ts";

/** The stars that a win has earned, and no empty ones. Until par is known it only keeps their room. */
export function StarRow({ stars }: { readonly stars: Stars | undefined }): JSX.Element {
  return (
    <span
      class="stars"
      style={{ "--stars": stars }}
      role="img"
      aria-label={stars && t("result.stars", { stars })}
      aria-hidden={!stars}
    >
      {[1, 2, 3].slice(0, stars ?? 0).map((nth) => (
        <svg key={nth} viewBox="2 2 20 19" style={{ "--nth": nth }} aria-hidden="true">
          <path d={MORE_ICONS.star} />
        </svg>
      ))}
    </span>
  );
}
