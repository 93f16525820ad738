import type { ComponentChildren, JSX } from "preact";
import { addDays, endOf, finalAt } from "../../../game/daily/dates.ts";
import { ARCHIVE_DAYS } from "../../../protocol/limits.ts";
import { t } from "../../text/catalogue.ts";
import { formatTime, localTime, longDay } from "../../text/formats.ts";
import { Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { useSecondsUntil } from "../../widgets/server-hooks.ts";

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
  const arrow = (way: "earlier" | "later"): JSX.Element => {
    const date = props[way];
    return (
      <button
        type="button"
        class="round"
        aria-label={t(`calendar.${way}`, { unit: props.unit })}
        aria-disabled={!date}
        onClick={() => date && props.onChoose(date)}
      >
        <Icon path={way === "earlier" ? MORE_ICONS.previous : MORE_ICONS.next} mirrored />
      </button>
    );
  };
  return (
    <div class="stepper">
      {arrow("earlier")}
      <div>{props.children}</div>
      {arrow("later")}
    </div>
  );
}

function Countdown({ until }: { readonly until: number }): JSX.Element {
  const left = useSecondsUntil(until) * 1000;
  return (
    <span role="timer">
      {t("daily.nextIn", { left: formatTime(left), time: localTime(until) })}
    </span>
  );
}

interface DayPickerProps {
  readonly date: string;
  readonly today: string;
  readonly onChoose: (date: string) => void;
}

function Deadline({ date, today }: Omit<DayPickerProps, "onChoose">): JSX.Element {
  if (date === today) return <Countdown until={endOf(date)} />;
  const text =
    finalAt(date) > Date.parse(today)
      ? t("daily.finalOn", { time: localTime(finalAt(date)) })
      : t("daily.isFinal", { year: date.slice(0, 4) });
  return <span>{text}</span>;
}

export function DayPicker({ date, today, onChoose }: DayPickerProps): JSX.Element {
  return (
    <div class="day-banner">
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
    </div>
  );
}
