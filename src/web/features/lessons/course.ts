import { batch } from "@preact/signals";
import * as v from "valibot";
import { numbered } from "../../../game/origin.ts";
import type { ItemsOfKind } from "../../../game/record/progress.ts";
import { Format } from "../../../game/storage/format.ts";
import { LESSON } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { ALL_LESSONS, EASY_DEAL, type Lesson } from "./lessons.ts";

type Parts = Needs<"progress" | "dealer" | "router">;

/** An item under a lesson's name says that it is done. */
const DONE = new Format(v.object({}));

export const numberOf = (lesson: Lesson): number => ALL_LESSONS.indexOf(lesson) + 1;

/** The player's way through the lessons. */
export class Course {
  readonly #app: Parts;
  readonly #done: ItemsOfKind<object>;

  constructor(app: Parts) {
    this.#app = app;
    this.#done = app.progress.ofKind("lesson", DONE);
  }

  /** It reads a signal. */
  isDone(lesson: Lesson): boolean {
    return this.#done.get(lesson.name) !== undefined;
  }

  markDone(lesson: Lesson): void {
    if (!this.isDone(lesson)) this.#done.set(lesson.name, {});
  }

  /** Opens a lesson in place of every screen. After the last one comes an easy deal. */
  async goTo(lesson: Lesson | undefined): Promise<void> {
    const { dealer, router } = this.#app;
    if (!lesson) await dealer.choose(numbered(EASY_DEAL));
    else {
      batch(() => {
        router.closeAll();
        router.open(LESSON.at({ lesson: String(numberOf(lesson)) }));
      });
    }
  }
}
