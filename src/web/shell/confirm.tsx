import { closeScreen, screen } from "../state/screen.ts";
import { Dialog } from "./dialog.tsx";

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

/** Asks in a dialog. Closing it in any other way is a no. */
export function confirm({ title, text, yes, no }: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = (): void => {
      resolve(true);
      closeScreen();
    };
    const dialog = (
      <Dialog key={text} title={title}>
        <p>{text}</p>
        <div class="actions">
          <button type="button" class="button" autofocus onClick={closeScreen}>
            {no}
          </button>
          <button type="button" class="button primary" onClick={agree}>
            {yes}
          </button>
        </div>
      </Dialog>
    );
    screen.value = dialog;
    const stop = screen.subscribe((shown) => {
      if (shown === dialog) return;
      resolve(false);
      stop();
    });
  });
}
