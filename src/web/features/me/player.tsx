// The parts of Me that speak to the server's player.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../protocol/limits.ts";
import type { Player } from "../../../protocol/player.ts";
import type { NewCode } from "../../app/account.ts";
import { useApp } from "../../app/context.ts";
import type { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Button } from "../../ui/button.tsx";
import { copyText } from "../../ui/clipboard.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { Fault, TaskButton } from "../../widgets/feedback.tsx";
import { LineForm } from "../../widgets/line-form.tsx";
import { usePageAddress, useServer, useTask } from "../../widgets/server-hooks.ts";
import { linkWithCode, useMe } from "./me.ts";

interface PlayerProps {
  readonly player: Player;
}

export function Name({ player }: PlayerProps): JSX.Element {
  const server = useServer();
  const [isSaved, setSaved] = useState(false);
  const save = async (name: string): Promise<Failure | undefined> => {
    const failure = await server.send("PATCH /player", { body: { name } });
    if (failure) return failure;
    setSaved(true);
    server.askAgain();
    return undefined;
  };
  const usual = isSaved
    ? t("player.renamed", { name: isolated(player.name) })
    : t("player.nameNote", { most: MAX_NAME_LENGTH });
  return (
    <section>
      <LineForm
        label={t("player.name")}
        button={t("player.save")}
        initial={player.name}
        note={player.nameHidden ? t("player.nameHidden") : usual}
        onSubmit={save}
      />
    </section>
  );
}

function ShownCode({ code, isConfirmed }: NewCode): JSX.Element {
  const address = usePageAddress();
  const [copied, setCopied] = useState<boolean>();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [address]);
  return (
    <div ref={box} class="new-code">
      <p class="recovery-code">{code}</p>
      <div>
        {address && isConfirmed && (
          <QrCode text={linkWithCode(address, code)} label={t("me.qrCode")} />
        )}
        <div>
          <p class={isConfirmed ? "note" : "fault"}>
            {address && isConfirmed && t("me.scan")}{" "}
            {t(isConfirmed ? "player.codeShown" : "me.codeUnconfirmed")}{" "}
            {copied !== undefined && t(copied ? "share.copied" : "share.selectToCopy")}
          </p>
          <Button class="small" onClick={async () => setCopied(await copyText(code))}>
            {t("player.copyCode")}
          </Button>
        </div>
      </div>
    </div>
  );
}

export function RecoveryCode({ player }: PlayerProps): JSX.Element {
  const { account } = useMe();
  const task = useTask();
  const made = account.newCode.value;
  const { hasRecoveryCode: hasCode } = player;
  return (
    <section>
      <h3>{t("player.code")}</h3>
      <div role="status">
        {made ? (
          <ShownCode key={made.code} {...made} />
        ) : (
          <p class="note">{t("player.codeNote", { hasCode })}</p>
        )}
      </div>
      <div class="actions">
        <TaskButton task={task} work={() => account.makeCode(player)}>
          {made?.isConfirmed === false ? t("server.tryAgain") : t("player.makeCode", { hasCode })}
        </TaskButton>
      </div>
      <Fault task={task} />
    </section>
  );
}

export function SignIn({ isPlayer }: { readonly isPlayer: boolean }): JSX.Element {
  const { account } = useMe();
  const linked = account.linkedCode.value;
  return (
    <section class={linked && "me-invitation"}>
      <LineForm
        label={t(linked ? "player.code" : "player.haveCode")}
        button={t("me.signIn")}
        initial={linked}
        autofocus={linked !== ""}
        note={t(linked ? "me.linkedNote" : isPlayer ? "me.switchNote" : "me.signInNote")}
        onSubmit={(code) => account.signIn(code)}
      />
    </section>
  );
}

export function Deletion({ player }: PlayerProps): JSX.Element {
  const { questions } = useApp();
  const { account } = useMe();
  const task = useTask();
  const deletePlayer = async (): Promise<Failure | undefined> => {
    const yes = t("player.deleteForGood");
    const text = t("player.deleteWarning", { name: isolated(player.name) });
    const isWanted = await questions.ask({ title: yes, text, yes, isDangerous: true });
    return isWanted ? account.delete(player) : undefined;
  };
  return (
    <section>
      <h3>{t("me.onServer")}</h3>
      <p class="note">{t("player.dataNote")}</p>
      <div class="actions">
        <TaskButton task={task} work={deletePlayer}>
          {t("player.delete")}
        </TaskButton>
      </div>
      <Fault task={task} />
    </section>
  );
}
