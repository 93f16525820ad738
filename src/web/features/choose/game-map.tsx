import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasNumber, MAPPED_GAMES, type WonNumbers } from "../../../game/record/breakdown.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { type Tile, Tiles } from "./tiles.tsx";

const range = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

/** The first number of the block of this size that holds a number. */
const startOf = (number: number, size: number): number => number - ((number - 1) % size);

/** A block of games as a picture, with a dot for each that is won. */
function blockTile(won: WonNumbers, first: number, size: number, name: string): Tile {
  const width = size === 100 ? 10 : 40;
  const dots = range(0, size).filter((index) => hasNumber(won, first + index));
  const path = dots.map((index) => `M${index % width} ${Math.floor(index / width)}h1v1h-1z`);
  return {
    label: t("map.block", { first, last: first + size - 1, won: dots.length }),
    isWon: dots.length === size,
    face: (
      <>
        <svg viewBox={`0 0 ${width} ${size / width}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={path.join("")} />
        </svg>
        {name}
      </>
    ),
  };
}

function gameTile(won: WonNumbers, number: number): Tile {
  const [digits, isWon] = [String(number), hasNumber(won, number)];
  return {
    label: t("map.game", { number: digits, isWon }),
    isWon,
    face: (
      <>
        {digits.length > 3 && <small>{digits.slice(0, -3)}</small>}
        {digits.slice(-3)}
      </>
    ),
  };
}

interface GameMapProps {
  readonly won: WonNumbers;
  /** A game that is never offered as the next to win. */
  readonly unwinnable: number | undefined;
  /** The game whose hundred is in view. */
  readonly shown: number;
  readonly onShow: (number: number) => void;
  readonly onPlay: (number: number) => void;
}

/** Windows' first games at three scales: by thousands, by hundreds, and one by one. */
export function GameMap({ won, unwinnable, shown, onShow, onPlay }: GameMapProps): JSX.Element {
  const [thousand, hundred] = [startOf(shown, 1000), startOf(shown, 100)];
  const { thousands, count, firstUnwon } = useMemo(() => {
    const numbers = range(1, MAPPED_GAMES);
    return {
      thousands: range(0, MAPPED_GAMES / 1000).map((nth) =>
        blockTile(won, nth * 1000 + 1, 1000, t("map.thousand", { nth })),
      ),
      count: numbers.filter((number) => hasNumber(won, number)).length,
      firstUnwon: numbers.find((number) => !hasNumber(won, number) && number !== unwinnable),
    };
  }, [won, unwinnable]);
  const hundreds = range(0, 10).map((nth) =>
    blockTile(won, thousand + nth * 100, 100, String(nth * 100 || 1)),
  );
  const heading = t("map.games", { first: hundred, last: hundred + 99 });
  return (
    <section class="game-map">
      <div class="map-overview">
        <h3>{t("map.title", { games: MAPPED_GAMES })}</h3>
        <p class="note">{t("map.won", { count })}</p>
        <Tiles
          label={t("map.thousands")}
          class="blocks"
          columns={8}
          tiles={thousands}
          current={(thousand - 1) / 1000}
          onPress={(nth) => onShow(nth * 1000 + 1)}
        />
        {firstUnwon && (
          <Button onClick={() => onPlay(firstUnwon)}>
            {t("map.firstUnwon", { number: String(firstUnwon) })}
          </Button>
        )}
      </div>
      <div>
        <h3 aria-live="polite">{heading}</h3>
        <Tiles
          label={t("map.hundreds")}
          class="blocks hundreds"
          columns={10}
          tiles={hundreds}
          current={(hundred - thousand) / 100}
          onPress={(nth) => onShow(thousand + nth * 100)}
        />
        <Tiles
          label={heading}
          class="numbers"
          columns={10}
          tiles={range(hundred, 100).map((number) => gameTile(won, number))}
          current={shown - hundred}
          onPress={(index) => onPlay(hundred + index)}
        />
      </div>
    </section>
  );
}
