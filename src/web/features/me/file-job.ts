import { signal } from "@preact/signals";
import { dayOf } from "../../../game/daily/dates.ts";
import { RecordFileError, type RecordFileFault } from "../../../game/record/record-file.ts";
import type { Needs } from "../../app/services.ts";
import { Failure } from "../../platform/api.ts";
import { type PlainKey, t, tFacts } from "../../text/catalogue.ts";
import { formatList } from "../../text/formats.ts";
import { describeDataFault } from "../../text/problems.ts";
import { download } from "../../ui/download.ts";
import { type Counts, countsOf, exportRecord, importRecord } from "./files.ts";

type Parts = Needs<
  "record" | "progress" | "resets" | "platform" | "errors" | "notices" | "server" | "owners"
>;

function describeFault(fault: RecordFileFault): string {
  const facts = "cause" in fault ? { ...fault, cause: describeDataFault(fault.cause) } : fault;
  return t("recordFile.refused", { cause: tFacts(`recordFile.${fault.code}`, facts) });
}

/** As in "4 games and 2 lessons". */
export function describeCounts(counts: Counts): string {
  const names = (["games", "lessons", "puzzles"] as const).filter((name) => counts[name] > 0);
  const shown = names.length > 0 ? names : (["games"] as const);
  return formatList(shown.map((name) => t(`me.count.${name}`, { count: counts[name] })));
}

/** An export or import. It outlives the dialog, because a long one goes on while the player plays. */
export class FileJob {
  readonly progress = signal<number | undefined>(undefined);
  readonly outcome = signal<{ readonly text: string; readonly isFault?: boolean }>({ text: "" });
  /** An open screen shows its outcome. */
  isInView = false;
  readonly #app: Parts;

  constructor(app: Parts) {
    this.#app = app;
  }

  exportFile(): Promise<void> {
    const { platform, server, owners } = this.#app;
    return this.#run("recordFile.exportFailed", async () => {
      const query = { items: "no" };
      const onServer = owners.player ? await server.call("GET /player/export", { query }) : {};
      const isPartial = onServer instanceof Failure;
      const { file, counts } = await exportRecord(
        this.#app,
        this.#report,
        isPartial ? {} : onServer,
      );
      download(file, `freecell-record-${dayOf(platform.now().wall)}.jsonl`);
      const done = t("me.exported", { things: describeCounts(counts) });
      return isPartial ? `${done} ${t("me.exportedWithoutServer")}` : done;
    });
  }

  importFile(file: Blob): Promise<void> {
    return this.#run("recordFile.importFailed", async () => {
      const { added, known } = await importRecord(this.#app, file, this.#report);
      const learning = { ...added, games: 0 };
      const hasBoth = added.games > 0 && added.lessons + added.puzzles > 0;
      return [
        t("me.added", { things: describeCounts(hasBoth ? countsOf(added.games, []) : added) }),
        hasBoth && t("me.addedToo", { things: describeCounts(learning) }),
        known > 0 && t("me.known", { count: known }),
      ]
        .filter(Boolean)
        .join(" ");
    });
  }

  /** A backup that is still being written must have every game, so removing any waits for this. */
  finished(): Promise<void> {
    return new Promise((resolve) => {
      this.progress.subscribe((done) => done === undefined && resolve());
    });
  }

  readonly #report = (done: number): void => {
    this.progress.value = Math.round(done * 100) / 100;
  };

  async #run(failure: PlainKey, job: () => Promise<string>): Promise<void> {
    if (this.progress.peek() !== undefined) return;
    this.outcome.value = { text: "" };
    this.#report(0);
    try {
      this.outcome.value = { text: await job() };
    } catch (error) {
      const isRefusal = error instanceof RecordFileError;
      if (!isRefusal) this.#app.errors.report(error);
      this.outcome.value = {
        isFault: true,
        text: isRefusal ? describeFault(error.fault) : t(failure),
      };
    }
    this.progress.value = undefined;
    if (!this.isInView) this.#app.notices.say(this.outcome.peek().text);
  }
}
