import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import type { ItemsOfKind } from "../../../game/record/progress.ts";
import { Format } from "../../../game/storage/format.ts";
import { STANDARD_RULES } from "../../../rules/variants.ts";
import { GuidedMemory } from "../../app/guided-memory.ts";
import { LESSON } from "../../app/routes.ts";
import type { Needs } from "../../app/services.ts";
import { ALL_LESSONS, type Lesson } from "./lessons.ts";

type Parts = Needs<"progress" | "dealer" | "router" | "settings" | "platform">;

/** An item under a lesson's name says that it is done. */
const DONE = new Format(v.object({}));

export const numberOf = (lesson: Lesson): number => ALL_LESSONS.indexOf(lesson) + 1;

/** The player's way through the lessons. */
export class Course {
  /** Goes up whenever a lesson is asked for, so that the one on the table starts afresh too. */
  readonly openings = signal(0);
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

  /** Opens a lesson in place of every screen. */
  goTo(lesson: Lesson): void {
    const { router, platform } = this.#app;
    new GuidedMemory(platform.tabStore).forget();
    batch(() => {
      this.openings.value++;
      router.closeAll();
      router.open(LESSON.at({ lesson: String(numberOf(lesson)) }));
    });
  }

  /** As picking Easy under Difficulty does, so the games that follow are easy too. */
  async playEasyGame(): Promise<void> {
    const choice = { level: "easy", rules: STANDARD_RULES } as const;
    if (await this.#app.dealer.dealRandom(choice)) this.#app.settings.change(choice);
  }
}
