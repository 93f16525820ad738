import type { JSX } from "preact";
import { Dialog } from "../../shell/dialog.tsx";

export default function Daily(): JSX.Element {
  return <Dialog title="Daily Challenge">The Daily cannot be played from this page yet.</Dialog>;
}
