import "./notices.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/context.ts";
import type { Notice } from "../app/notices.ts";
import { t } from "../text/catalogue.ts";
import { ICONS, Icon } from "../ui/icon.tsx";

interface NoticeProps {
  readonly notice: Notice;
  readonly isWarning?: boolean;
  readonly onClose: () => void;
}

function NoticeLine({ notice, isWarning, onClose }: NoticeProps): JSX.Element {
  const app = useApp();
  return (
    <p class={isWarning ? "notice warning" : "notice"}>
      <span>{notice.text}</span>
      {notice.actions?.map(({ label, run }) => (
        <button
          key={label}
          type="button"
          class="notice-action"
          onClick={() => {
            onClose();
            void app.run(run);
          }}
        >
          {label}
        </button>
      ))}
      {(isWarning || notice.lasting) && (
        <button type="button" class="round" aria-label={t("button.dismiss")} onClick={onClose}>
          <Icon path={ICONS.close} />
        </button>
      )}
    </p>
  );
}

/** How far the notices must rise so as not to hide a marked card at the end of a long column. */
function liftOverMarks(area: HTMLElement): number {
  const stage = area.parentElement as HTMLElement;
  const floor = stage.getBoundingClientRect().bottom;
  const heights = [...stage.querySelectorAll(".advised, .advised-place, .sought")].map(
    (marked) => floor - marked.getBoundingClientRect().top,
  );
  return Math.max(0, ...heights.filter((height) => height < area.offsetHeight + 40));
}

/** At the foot of the table, or in front of any dialog. */
export function NoticeArea(): JSX.Element {
  const { notices, advice, isCovered } = useApp();
  const area = useRef<HTMLDivElement>(null);
  // What lasts, or was said before a dialog opened, is about the table and waits there.
  const ofTable = useRef<Notice | undefined>(undefined);
  if (!isCovered.value) ofTable.current = notices.notice.value;
  const isHidden =
    isCovered.value && (notices.notice.value?.lasting || notices.notice.value === ofTable.current);
  const notice = isHidden ? undefined : notices.notice.value;
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    element.style.marginBottom = notice && advice.peek() ? `${liftOverMarks(element)}px` : "";
  }, [notice]);
  return (
    <div ref={area} class={isCovered.value ? "notices over-dialog" : "notices"}>
      <div role="alert">
        {notices.warnings.value.map((one) => (
          <NoticeLine key={one} notice={one} isWarning onClose={() => notices.dismiss(one)} />
        ))}
      </div>
      <div role="status">
        {notice && <NoticeLine key={notice} notice={notice} onClose={() => notices.clear()} />}
      </div>
    </div>
  );
}

export function Announcer(): JSX.Element {
  const { text, count } = useApp().notices.spoken.value;
  return (
    <div class="unseen" aria-live="polite">
      <p key={count}>{text}</p>
    </div>
  );
}
