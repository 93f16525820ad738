import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { countGames } from "../../../game/record/queries.ts";
import { useApp, useAsync } from "../../app/context.ts";
import { useServices } from "../../app/services.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { useLayer } from "../../ui/layer.ts";
import type { FileJob } from "./file-job.ts";
import { useMe } from "./me.ts";

function JobStatus({ job }: { readonly job: FileJob }): JSX.Element {
  const [progress, outcome] = [job.progress.value, job.outcome.value];
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome.text) status.current?.scrollIntoView({ block: "nearest" });
  }, [outcome.text]);
  return (
    <div ref={status} class="job-status">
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
export function Backup(): JSX.Element {
  const { questions, run } = useApp();
  const { resets, record } = useServices();
  const job = useMe().fileJob;
  // Statistics says so if the browser will not open its database.
  const gameCount = useAsync(
    () => countGames(record.database).catch(() => 0),
    [record.revision.value],
  );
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
    await job.finished();
    await resets.reset();
    job.outcome.value = { text: t("reset.done") };
  };
  const picker = useRef<HTMLInputElement>(null);
  const isBusy = job.progress.value !== undefined;
  return (
    <section>
      <h3>{t("recordFile.title")}</h3>
      <p class="note">{t("recordFile.note")}</p>
      <div class="actions">
        <Button disabled={isBusy} onClick={() => job.exportFile()}>
          {t("recordFile.export")}
        </Button>
        <Button disabled={isBusy} onClick={() => picker.current?.click()}>
          {t("recordFile.import")}
        </Button>
        <Button disabled={isBusy || !gameCount} onClick={() => run(reset)}>
          {t("reset.open")}
        </Button>
      </div>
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
