import "./stars.css";
import type { JSX } from "preact";
import type { Stars } from "../../game/record/achievements.ts";
import { t } from "../text/catalogue.ts";
import { MORE_ICONS } from "../ui/more-icons.ts";

/** Three stars, of which those earned are filled. All are empty while par is not known. */
export function StarRow({ stars }: { readonly stars: Stars | undefined }): JSX.Element {
  return (
    <span
      class="stars"
      role="img"
      aria-label={stars && t("result.stars", { stars })}
      aria-hidden={!stars}
    >
      {[1, 2, 3].map((nth) => (
        <svg
          key={nth}
          viewBox="2 2 20 19"
          class={stars && nth <= stars ? "earned" : undefined}
          style={{ "--nth": nth }}
          aria-hidden="true"
        >
          <path d={MORE_ICONS.star} />
        </svg>
      ))}
    </span>
  );
}
