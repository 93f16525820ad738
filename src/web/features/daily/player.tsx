import "./player.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../protocol/limits.ts";
import type { CurrentPlayer, Player } from "../../../protocol/player.ts";
import { ACCOUNT } from "../../app/account.ts";
import { useApp } from "../../app/context.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Awaited, Fault, TaskButton } from "../../widgets/feedback.tsx";
import { LineForm } from "../../widgets/line-form.tsx";
import { Recover, RecoveryCodeMaker } from "../../widgets/recovery.tsx";
import { useAnswer, useServer, useTask } from "../../widgets/server-hooks.ts";

interface PlayerProps {
  readonly player: Player;
}

function Name({ player }: PlayerProps): JSX.Element {
  const server = useServer();
  const [isSaved, setSaved] = useState(false);
  const save = async (name: string): Promise<Failure | undefined> => {
    const answer = await server.call("PATCH /player", {
      query: { player: player.id },
      body: { name },
    });
    if (answer instanceof Failure) return answer;
    setSaved(true);
    server.askAgain();
    return undefined;
  };
  const usual = isSaved
    ? t("player.renamed", { name: isolated(player.name) })
    : t("player.nameNote", { most: MAX_NAME_LENGTH });
  return (
    <LineForm
      label={t("player.name")}
      button={t("player.save")}
      initial={player.name}
      note={player.nameHidden ? t("player.nameHidden") : usual}
      onSubmit={save}
    />
  );
}

function Data({ player }: PlayerProps): JSX.Element {
  const { questions } = useApp();
  const account = ACCOUNT.use();
  const task = useTask();
  const deletePlayer = async (): Promise<Failure | undefined> => {
    const yes = t("player.deleteForGood");
    const text = `${t("player.deleteWarning", { name: isolated(player.name) })} ${account.costOfChange()}`;
    const isWanted = await questions.ask({ title: yes, text, yes, isDangerous: true });
    return isWanted ? account.delete(player) : undefined;
  };
  return (
    <section>
      <h3>{t("player.data")}</h3>
      <p class="note">{t("player.dataNote")}</p>
      <div class="actions">
        <TaskButton task={task} work={() => account.export()}>
          {t("recordFile.export")}
        </TaskButton>
        <TaskButton task={task} work={deletePlayer}>
          {t("player.delete")}
        </TaskButton>
      </div>
      <Fault task={task} />
    </section>
  );
}

/** Says who the browser has become, and takes the focus from the controls that have gone. */
function Change({ player }: CurrentPlayer): JSX.Element | null {
  const first = useRef(player?.id);
  const hasChanged = useRef(false);
  const line = useRef<HTMLParagraphElement>(null);
  hasChanged.current ||= player?.id !== first.current;
  useLayoutEffect(() => line.current?.focus(), [player?.id]);
  if (!hasChanged.current) return null;
  return (
    <p ref={line} class="daily-change" tabIndex={-1}>
      {player ? t("player.welcomeBack", { name: isolated(player.name) }) : t("player.deleted")}
    </p>
  );
}

/** The player's name, recovery code and data. */
export function PlayerPanel(): JSX.Element {
  const loaded = useAnswer("GET /player");
  if (!loaded || loaded instanceof Failure) return <Awaited failure={loaded} />;
  const { player } = loaded;
  return (
    <div class="player-panel">
      <Change player={player} />
      <div key={player?.id}>
        {player ? <Name player={player} /> : <p>{t("player.none")}</p>}
        {player && <RecoveryCodeMaker player={player} />}
        <Recover player={player} />
        {player && <Data player={player} />}
      </div>
    </div>
  );
}
