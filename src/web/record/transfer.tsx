import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { plural } from "../../game/speech.ts";
import { InputError } from "../../rules/input.ts";
import { say } from "../state/messages.ts";
import { exportRecord, importRecord } from "./files.ts";

// These outlive the dialog, because a long import goes on while the player plays.
const progress = signal<number | undefined>(undefined);
const outcome = signal<{ readonly text: string; readonly isFault?: boolean }>({ text: "" });
let isInView = false;

const report = (done: number): void => {
  progress.value = Math.round(done * 100) / 100;
};

async function run(job: () => Promise<string>, failure: string): Promise<void> {
  if (progress.peek() !== undefined) return;
  outcome.value = { text: "" };
  report(0);
  outcome.value = await job().then(
    (text) => ({ text }),
    (error: unknown) => ({
      isFault: true,
      text:
        error instanceof InputError
          ? `That file cannot be imported: ${error.message.replace(/\.$/, "")}. Your record is unchanged.`
          : failure,
    }),
  );
  progress.value = undefined;
  if (!isInView) say(outcome.peek().text);
}

function importFile(file: File): Promise<void> {
  return run(async () => {
    const { added, known } = await importRecord(file, report);
    const rest = known > 0 ? ` Your record already had ${plural(known, "game")}.` : "";
    return `Added ${plural(added, "game")}.${rest}`;
  }, "The browser could not read or store it all. Import the file again to add the rest.");
}

/** Export and import, with their progress and outcome. */
export function Transfer({ total }: { readonly total: number }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const isBusy = progress.value !== undefined;
  useEffect(() => {
    isInView = true;
    return () => {
      isInView = false;
      outcome.value = { text: "" };
    };
  }, []);
  const exportFile = (): Promise<void> =>
    run(
      async () => `Exported ${plural(await exportRecord(total, report), "game")}.`,
      "The browser could not read the record.",
    );
  return (
    <div class="transfer">
      <p class="note">Your record lives in this browser. A file keeps it safe, or moves it.</p>
      <button type="button" class="button small" aria-disabled={isBusy} onClick={exportFile}>
        Export
      </button>
      <button
        type="button"
        class="button small"
        aria-disabled={isBusy}
        onClick={() => isBusy || picker.current?.click()}
      >
        Import
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void importFile(file);
          currentTarget.value = "";
        }}
      />
      {isBusy && <progress aria-label="Progress" value={progress.value} />}
      <div role="status" class={outcome.value.isFault ? "fault" : undefined}>
        {outcome.value.text}
      </div>
    </div>
  );
}
