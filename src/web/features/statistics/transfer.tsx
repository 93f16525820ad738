import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dayOf } from "../../../game/daily/dates.ts";
import { RecordFileError, type RecordFileFault } from "../../../game/record/record-file.ts";
import { useApp } from "../../app/context.ts";
import { SYNC } from "../../app/routes.ts";
import { type Needs, useServices } from "../../app/services.ts";
import { type PlainKey, t, tFacts } from "../../text/catalogue.ts";
import { describeDataFault } from "../../text/problems.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { useLayer } from "../../ui/layer.ts";
import { exportRecord, importRecord } from "./files.ts";

type Parts = Needs<"record" | "progress" | "resets" | "platform" | "errors" | "notices">;

function describeFault(fault: RecordFileFault): string {
  const facts = "cause" in fault ? { ...fault, cause: describeDataFault(fault.cause) } : fault;
  return t("recordFile.refused", { cause: tFacts(`recordFile.${fault.code}`, facts) });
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
    const { platform } = this.#app;
    return this.#run("recordFile.exportFailed", async () => {
      const { file, count } = await exportRecord(this.#app, this.#report);
      download(file, `freecell-record-${dayOf(platform.now().wall)}.jsonl`);
      return t("recordFile.exported", { count });
    });
  }

  importFile(file: Blob): Promise<void> {
    return this.#run("recordFile.importFailed", async () =>
      t("recordFile.imported", await importRecord(this.#app, file, this.#report)),
    );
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

function JobStatus({ job }: { readonly job: FileJob }): JSX.Element {
  const [progress, outcome] = [job.progress.value, job.outcome.value];
  return (
    <div class="job-status">
      {progress !== undefined && (
        <progress aria-label={t("recordFile.progress")} value={progress} />
      )}
      <div role="status" class={outcome.isFault ? "fault" : undefined}>
        {outcome.text}
      </div>
    </div>
  );
}

/** Export, import and reset, with their progress and outcome. */
export function Transfer({
  job,
  gameCount,
}: {
  readonly job: FileJob;
  readonly gameCount: number;
}): JSX.Element {
  const { router, questions, run } = useApp();
  const { resets } = useServices();
  const { isOnTop } = useLayer();
  useEffect(() => {
    job.isInView = isOnTop;
    return () => {
      job.isInView = false;
      job.outcome.value = { text: "" };
    };
  }, [isOnTop]);
  const reset = async (): Promise<void> => {
    const isWanted = await questions.ask({
      title: t("reset.title"),
      text: `${t("reset.text")} ${t("reset.stays")}`,
      first: { label: t("reset.backUp"), run: () => job.exportFile() },
      yes: t("reset.yes"),
      isDangerous: true,
    });
    if (!isWanted) return;
    // A backup that is still being written must have every game.
    await new Promise((resolve) =>
      job.progress.subscribe((done) => done === undefined && resolve(done)),
    );
    await resets.reset();
    job.outcome.value = { text: t("reset.done") };
  };
  const picker = useRef<HTMLInputElement>(null);
  const isBusy = job.progress.value !== undefined;
  const section = useRef<HTMLElement>(null);
  const { text } = job.outcome.value;
  // Imported games lengthen what is above, which would push the message out of sight.
  useEffect(() => {
    if (text) section.current?.scrollIntoView({ block: "nearest" });
  }, [text, gameCount]);
  return (
    <section ref={section} class="transfer">
      <h3>{t("recordFile.title")}</h3>
      <p class="note">{t("recordFile.note")}</p>
      <Button class="small" disabled={isBusy} onClick={() => job.exportFile()}>
        {t("recordFile.export")}
      </Button>
      <Button class="small" disabled={isBusy} onClick={() => picker.current?.click()}>
        {t("command.import")}
      </Button>
      <Button class="small" onClick={() => router.open(SYNC.at({}))}>
        {t("sync.title")}
      </Button>
      <Button class="small" disabled={isBusy || gameCount === 0} onClick={() => run(reset)}>
        {t("reset.open")}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void job.importFile(file);
          currentTarget.value = "";
        }}
      />
      <JobStatus job={job} />
    </section>
  );
}
