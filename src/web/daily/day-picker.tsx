import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatTime } from "../../game/clock.ts";
import { addDays, endOf, finalAt } from "../../game/daily-dates.ts";
import { ARCHIVE_DAYS } from "../../protocol/limits.ts";
import { Icon } from "../shell/icon.tsx";
import { DAILY_ICONS } from "./icons.ts";
import { serverNow } from "./today.ts";
import { localTime, longDay } from "./words.ts";

interface StepperProps {
  readonly unit: "day" | "month";
  /** Undefined at either end. */
  readonly earlier: string | undefined;
  readonly later: string | undefined;
  readonly onChoose: (date: string) => void;
  readonly children: ComponentChildren;
}

/** A heading between two arrows. */
export function Stepper(props: StepperProps): JSX.Element {
  const arrow = (way: "earlier" | "later", label: string): JSX.Element => {
    const date = props[way];
    return (
      <button
        type="button"
        class="round"
        aria-label={`${label} ${props.unit}`}
        aria-disabled={!date}
        onClick={() => date && props.onChoose(date)}
      >
        <Icon path={DAILY_ICONS[way]} />
      </button>
    );
  };
  return (
    <div class="stepper">
      {arrow("earlier", "Previous")}
      <div>{props.children}</div>
      {arrow("later", "Next")}
    </div>
  );
}

function Countdown({ until }: { readonly until: number }): JSX.Element {
  const [, setTicks] = useState(0);
  const left = Math.max(0, until - serverNow());
  useEffect(() => {
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % 1000) + 10);
    return () => clearTimeout(timer);
  });
  return <span role="timer">{formatTime(left)}</span>;
}

interface DayPickerProps {
  readonly date: string;
  readonly today: string;
  readonly onChoose: (date: string) => void;
}

function Deadline({ date, today }: Omit<DayPickerProps, "onChoose">): JSX.Element {
  if (date === today) {
    return (
      <>
        Next in <Countdown until={endOf(date)} /> · {localTime(endOf(date))}
      </>
    );
  }
  const isOpen = finalAt(date) > Date.parse(today);
  return (
    <>
      {isOpen ? `Final on ${localTime(finalAt(date))}` : `${date.slice(0, 4)} · The board is final`}
    </>
  );
}

export function DayPicker({ date, today, onChoose }: DayPickerProps): JSX.Element {
  return (
    <Stepper
      unit="day"
      earlier={date > addDays(today, -ARCHIVE_DAYS) ? addDays(date, -1) : undefined}
      later={date < today ? addDays(date, 1) : undefined}
      onChoose={onChoose}
    >
      <h3 aria-live="polite">{longDay(date)}</h3>
      <p class="note">
        <Deadline date={date} today={today} />
      </p>
    </Stepper>
  );
}
