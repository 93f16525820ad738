import "./statistics.css";
import "../../ui/parts.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { t } from "../../text/catalogue.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLayer } from "../../ui/layer.ts";
import { resetStatistics } from "./resetting.ts";
import { RESET } from "./routes.ts";
import { JobStatus, useFileJob } from "./transfer.tsx";

export default function ResetScreen(): JSX.Element {
  const app = useApp();
  const { close } = useLayer();
  const job = useFileJob();
  const [isResetting, setResetting] = useState(false);
  const isBusy = isResetting || job.progress.value !== undefined;
  const reset = async (): Promise<void> => {
    setResetting(true);
    await app.run(async () => {
      await resetStatistics(app);
      job.outcome.value = { text: t("reset.done") };
    });
    if (app.router.stack.peek().at(-1)?.route === RESET.name) close();
  };
  return (
    <Dialog title={t("reset.title")}>
      <p>{t("reset.text")}</p>
      <p class="note">{t("reset.stays")}</p>
      <div class="actions">
        <Button class="primary" disabled={isBusy} onClick={() => job.exportFile()}>
          {t("reset.backUp")}
        </Button>
      </div>
      <JobStatus job={job} />
      <div class="actions">
        <Button autofocus onClick={close}>
          {t("button.cancel")}
        </Button>
        <Button class="danger" disabled={isBusy} onClick={reset}>
          {t("reset.yes")}
        </Button>
      </div>
    </Dialog>
  );
}
