import "./notices.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/context.ts";
import type { Notice } from "../app/notices.ts";
import { t } from "../text/catalogue.ts";
import { ICONS, Icon } from "../ui/icon.tsx";

function Actions({ notice, onUse }: { notice: Notice; onUse: () => void }): JSX.Element {
  const app = useApp();
  return (
    <>
      {notice.actions?.map(({ label, run }) => (
        <button
          key={label}
          type="button"
          class="notice-action"
          onClick={() => {
            onUse();
            void app.run(run);
          }}
        >
          {label}
        </button>
      ))}
    </>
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

export function NoticeArea({ isInert }: { readonly isInert: boolean }): JSX.Element {
  const { notices, advice } = useApp();
  const area = useRef<HTMLDivElement>(null);
  const notice = notices.notice.value;
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    element.style.marginBottom = notice && advice.peek() ? `${liftOverMarks(element)}px` : "";
  }, [notice]);
  return (
    <div ref={area} class="notices" inert={isInert}>
      <div role="alert">
        {notices.warnings.value.map((warning) => (
          <p key={warning} class="notice warning">
            <span>{warning.text}</span>
            <Actions notice={warning} onUse={() => notices.dismiss(warning)} />
            <button
              type="button"
              class="round"
              aria-label={t("button.dismiss")}
              onClick={() => notices.dismiss(warning)}
            >
              <Icon path={ICONS.close} />
            </button>
          </p>
        ))}
      </div>
      <div role="status">
        {notice && (
          <p key={notice} class="notice">
            <span>{notice.text}</span>
            <Actions notice={notice} onUse={() => notices.clear()} />
          </p>
        )}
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
