import "./player-panel.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CurrentPlayer, Player } from "../../protocol/player.ts";
import { ACCOUNT } from "../app/account.ts";
import { useApp } from "../app/context.ts";
import { Failure } from "../platform/api.ts";
import { t } from "../text/catalogue.ts";
import { isolated } from "../text/formats.ts";
import { copyText } from "../ui/clipboard.ts";
import { Fault, TaskButton } from "./feedback.tsx";
import { LineForm } from "./line-form.tsx";
import { useServer, useTask, type Work } from "./server-hooks.ts";

export function RecoveryCodeMaker({ player }: { readonly player: Player }): JSX.Element {
  const server = useServer();
  const [code, setCode] = useState<string>();
  const [copied, setCopied] = useState<boolean>();
  const task = useTask();
  const { hasRecoveryCode: hasCode } = player;
  const make: Work = async () => {
    const answer = await server.call("POST /player/recovery-code");
    if (answer instanceof Failure) return answer;
    setCode(answer.code);
    server.askAgain();
    return undefined;
  };
  const copy: Work = async () => void setCopied(await copyText(code ?? ""));
  return (
    <section>
      <h3>{t("player.code")}</h3>
      <div role="status">
        {code && <p class="recovery-code">{code}</p>}
        <p class="note">
          {code ? t("player.codeShown") : t("player.codeNote", { hasCode })}{" "}
          {copied !== undefined && t(copied ? "share.copied" : "share.selectToCopy")}
        </p>
      </div>
      <div class="actions">
        <TaskButton task={task} work={code ? copy : make}>
          {code ? t("player.copyCode") : t("player.makeCode", { hasCode })}
        </TaskButton>
      </div>
      <Fault task={task} />
    </section>
  );
}

export function Recover({ player }: CurrentPlayer): JSX.Element {
  const { questions } = useApp();
  const account = ACCOUNT.use();
  const mayReplace = ({ name }: Player): Promise<boolean> =>
    questions.ask({
      title: t("player.replace"),
      text: `${t("player.replaceWarning", { name: isolated(name) })} ${account.costOfChange()}`,
      yes: t("player.replace"),
      isDangerous: true,
    });
  return (
    <section>
      <LineForm
        label={t("player.haveCode")}
        button={t("player.useCode")}
        note={t("player.useCodeNote")}
        onSubmit={async (code) =>
          !player || (await mayReplace(player)) ? account.recover(player, code) : undefined
        }
      />
    </section>
  );
}
