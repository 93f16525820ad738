import "./player-panel.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CurrentPlayer, Player, RecoveryCode } from "../../protocol/player.ts";
import { costOfChange, recoverPlayer } from "../app/account.ts";
import { useApp } from "../app/context.ts";
import { useAsync } from "../app/use-async.ts";
import { Failure } from "../platform/api.ts";
import { t } from "../text/catalogue.ts";
import { isolated } from "../text/formats.ts";
import { copyText } from "../ui/clipboard.ts";
import { Fault, TaskButton } from "./feedback.tsx";
import { LineForm, Warning } from "./forms.tsx";
import { useServer, useTask, type Work } from "./server-hooks.ts";

/** The end of a warning before the player is replaced or deleted. */
export function CostOfChange(): JSX.Element {
  const app = useApp();
  return <>{useAsync(() => costOfChange(app), [])}</>;
}

export function RecoveryCodeMaker({ player }: { readonly player: Player }): JSX.Element {
  const server = useServer();
  const [code, setCode] = useState<string>();
  const [copied, setCopied] = useState<boolean>();
  const task = useTask();
  const { hasRecoveryCode: hasCode } = player;
  const make: Work = async () => {
    const answer = await server.call<RecoveryCode>("POST", "player/recovery-code");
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
  const app = useApp();
  const typed = useRef("");
  const [isAsking, setAsking] = useState(false);
  const close = (): undefined => void setAsking(false);
  return (
    <section>
      <LineForm
        label={t("player.haveCode")}
        button={t("player.useCode")}
        note={t("player.useCodeNote")}
        onInput={(text) => {
          typed.current = text;
        }}
        onSubmit={async (code) => (player ? void setAsking(true) : recoverPlayer(app, null, code))}
      />
      {player && isAsking && (
        <Warning
          yes={t("player.replace")}
          work={async () => (await recoverPlayer(app, player, typed.current)) ?? close()}
          onCancel={close}
        >
          {t("player.replaceWarning", { name: isolated(player.name) })} <CostOfChange />
        </Warning>
      )}
    </section>
  );
}
