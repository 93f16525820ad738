import { toolsOf } from "../../app/tools.ts";
import "./help.css";
import type { JSX } from "preact";
import { useApp } from "../../app/context.ts";
import { type PlainKey, t } from "../../text/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";

type Shortcut = readonly [keys: readonly string[], effect: PlainKey];

const tableKeys = (): Shortcut[] => [
  [["←", "→"], "keys.sideways"],
  [["↑", "↓"], "keys.upDown"],
  [[t("keys.name.enter")], "keys.enter"],
  [[t("keys.name.space")], "keys.space"],
  [[t("keys.name.escape")], "keys.escape"],
  [[t("keys.name.undo")], "command.undo"],
  [[t("keys.name.redo")], "command.redo"],
  [["F"], "keys.find"],
  [["R"], "keys.readPile"],
  [["T"], "keys.readTop"],
];

export function KeysScreen(): JSX.Element {
  const app = useApp();
  const commands = [...toolsOf(app), ...(app.features.result.value?.commands ?? [])];
  const commandKeys = commands.flatMap(({ key, functionKey, label }): Shortcut[] => {
    const keys = [key?.toUpperCase(), functionKey].filter((name) => name !== undefined);
    return keys.length > 0 ? [[keys, label]] : [];
  });
  return (
    <Dialog title={t("command.keys")} class="wide prose">
      <table>
        <tbody>
          {[...tableKeys(), ...commandKeys].map(([keys, effect]) => (
            <tr key={keys.join()}>
              <th scope="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{t(effect)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t("keys.note")}</p>
      <h3>{t("keys.typing.title")}</h3>
      <p>{t("keys.typing")}</p>
    </Dialog>
  );
}
