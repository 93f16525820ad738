import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { ApiError } from "../api-error.ts";

/** Emoji and several scripts need the two joiners and the variation selectors. */
const JOINERS = /\u200c|\u200d|\p{Variation_Selector}/gu;
/** England, Scotland and Wales are spelt in tag characters. Any other run of those shows nothing. */
const TAGGED_FLAGS =
  /(?<=\u{1f3f4})\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}/gu;
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Room for a family emoji in each place, but not for a tower of accents. */
const MAX_UNITS = MAX_NAME_LENGTH * 16;
const TOWER_OF_MARKS = /\p{M}{5}/u;

const graphemes = new Intl.Segmenter("en");

/** What others see in place of a name that the operator has hidden. */
export const standInName = (player: number): string => `Player ${player}`;
export const standInRoomName = (room: number): string => `Room ${room}`;

export const normaliseName = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/\p{Zs}+/gu, " ")
    .trim();

const tooLong = (): ApiError =>
  new ApiError("bad_name", `A name may have at most ${MAX_NAME_LENGTH} characters.`);

export function parseName(typed: string): string {
  // First, because normalising takes time in the square of a run of marks.
  if (typed.length > MAX_UNITS) throw tooLong();
  const name = normaliseName(typed);
  const visible = name.replace(TAGGED_FLAGS, "").replace(JOINERS, "");
  if (UNSEEN.test(visible)) {
    throw new ApiError(
      "bad_name",
      "A name cannot hold control, direction or invisible characters.",
    );
  }
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(visible))
    throw new ApiError("bad_name", "A name cannot be empty.");
  if (name.length > MAX_UNITS || [...graphemes.segment(name)].length > MAX_NAME_LENGTH)
    throw tooLong();
  if (TOWER_OF_MARKS.test(visible)) {
    throw new ApiError("bad_name", "A name cannot pile that many marks on one letter.");
  }
  return name;
}

/** Equal for names that a reader would take for the same. */
const lookOf = (name: string): string => name.replace(JOINERS, "").toLowerCase();

/** The name if it is not taken, and otherwise the first free one of "Sam 2", "Sam 3" and so on. */
export function distinctName(name: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(lookOf));
  const letters = Array.from(graphemes.segment(name), ({ segment }) => segment);
  let candidate = name;
  for (let number = 2; looks.has(lookOf(candidate)); number++) {
    const ending = ` ${number}`;
    candidate =
      letters
        .slice(0, MAX_NAME_LENGTH - ending.length)
        .join("")
        .trimEnd() + ending;
  }
  return candidate;
}
