import { NotDownloadedError } from "../platform/download.ts";
import { OldBrowserError } from "../platform/platform.ts";
import { t } from "../text/catalogue.ts";
import type { Notices } from "./notices.ts";

/** Where every failure ends. None is swallowed but a job's being called off. */
export class Errors {
  readonly #notices: Notices;

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  /** For the failure of something that the player asked for. */
  readonly report = (error: unknown): undefined => {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (error instanceof OldBrowserError) this.#notices.say(t("error.oldBrowser"));
    else if (error instanceof NotDownloadedError) this.#notices.say(t("error.notDownloaded"));
    else {
      console.error(error);
      this.#notices.warn(t("error.unexpected", { cause: String(error) }));
    }
  };

  /** For a write that the browser has refused. */
  readonly notSaving = (cause?: unknown): undefined => {
    if (cause) console.warn(cause);
    this.#notices.warn(t("error.notSaving"));
  };

  /** Runs something that the player asked for. */
  readonly run = async (action: () => unknown): Promise<void> => {
    try {
      await action();
    } catch (error) {
      this.report(error);
    }
  };

  /** Runs work that the player did not ask for. If it lacks a download, it runs again with it. */
  inBackground(work: () => Promise<unknown>): void {
    work().catch((error: unknown) => {
      if (error instanceof NotDownloadedError) error.arrival.then(() => this.inBackground(work));
      else if (!(error instanceof OldBrowserError)) this.report(error);
    });
  }
}
