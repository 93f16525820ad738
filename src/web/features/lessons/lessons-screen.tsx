import "./lessons.css";
import { Fragment, type JSX } from "preact";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { CardPicture } from "../../widgets/card-picture.tsx";
import { type Course, numberOf } from "./course.ts";
import { ALL_LESSONS, RULES_LESSONS, SKILL_LESSONS } from "./lessons.ts";

export function LessonsScreen({ course }: { readonly course: Course }): JSX.Element {
  const app = useApp();
  const left = ALL_LESSONS.filter((lesson) => !course.isDone(lesson));
  const [next] = left;
  const count = ALL_LESSONS.length;
  return (
    <Dialog title={t("command.lessons")} class="page lessons">
      <div class="lessons-lead">
        <p>{t("lessons.lead", { left: left.length, done: count - left.length, count })}</p>
        <Button
          class="primary"
          autofocus
          onClick={() => app.run(() => (next ? course.goTo(next) : course.playEasyGame()))}
        >
          {next ? t("lessons.start", { number: numberOf(next) }) : t("lessons.easyDeal")}
        </Button>
      </div>
      {[RULES_LESSONS, SKILL_LESSONS].map((part) => (
        <Fragment key={part}>
          <h3>{t(part === RULES_LESSONS ? "lessons.rules" : "lessons.skills")}</h3>
          <ol class="lesson-list">
            {part.map((lesson) => (
              <li key={lesson.name}>
                <button
                  type="button"
                  aria-current={lesson === next && "step"}
                  onClick={() => course.goTo(lesson)}
                >
                  <CardPicture piles={lesson.picture} />
                  <span class="lesson-words">
                    <small>{t("lessons.number", { number: numberOf(lesson) })}</small>{" "}
                    <strong>{t(`lesson.${lesson.name}.title`)}</strong>{" "}
                    {course.isDone(lesson) && (
                      <span class="lesson-done">
                        <Icon path={MORE_ICONS.winnable} />
                        {t("lessons.done")}
                      </span>
                    )}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </Fragment>
      ))}
    </Dialog>
  );
}
