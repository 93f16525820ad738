import "../../ui/switch.css";
import "./sync.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { Failure } from "../../platform/api.ts";
import { t } from "../../text/catalogue.ts";
import { isolated } from "../../text/formats.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Awaited, Fault } from "../../widgets/feedback.tsx";
import { Recover, RecoveryCodeMaker } from "../../widgets/recovery.tsx";
import { useAnswer, useTask } from "../../widgets/server-hooks.ts";
import type { SyncState } from "./state.ts";
import type { Syncer } from "./syncer.ts";

const CLOUD = "M7 18.5a4.2 4.2 0 0 1-.6-8.4 5.8 5.8 0 0 1 11.2.9 3.8 3.8 0 0 1-.4 7.5Z";
const MARKS = {
  done: "M9.5 13.5l2 2 3.3-3.8",
  working: "M12 15.8v-5m-2.2 2.1 2.2-2.2 2.2 2.2",
  stuck: "M12 10v3m0 2.6v.1",
} as const;

interface Props {
  readonly syncer: Syncer;
}

function Status({
  syncer,
  state,
  name,
}: Props & { readonly state: SyncState; readonly name: string }): JSX.Element {
  const problem = syncer.problem.value;
  const stage = problem ? "stuck" : syncer.isWorking.value ? "working" : "done";
  return (
    <div class="sync-status" data-stage={stage}>
      <Icon path={CLOUD + MARKS[stage]} />
      <p role="status">
        <strong>{t(`sync.${stage}`)}</strong>{" "}
        <span class="note">
          {problem ??
            (stage === "done"
              ? t("sync.games", { count: state.games, name: isolated(name) })
              : t("sync.goesOn"))}{" "}
          {state.tooLarge > 0 && t("sync.tooLarge", { count: state.tooLarge })}
        </span>
      </p>
    </div>
  );
}

function Switch({ syncer }: Props): JSX.Element {
  const { questions } = useApp();
  const task = useTask();
  const state = syncer.state.value;
  const switchOff = async (player: number): Promise<Failure | undefined> => {
    const yes = t("sync.switchOff");
    const question = { title: yes, text: t("sync.offWarning"), yes, isDangerous: true };
    return (await questions.ask(question)) ? syncer.switchOff(player) : undefined;
  };
  const toggle = (event: Event): void => {
    // It moves only once the server has agreed.
    event.preventDefault();
    void task.run(() => (state ? switchOff(state.player) : syncer.switchOn()));
  };
  return (
    <>
      <label class="switch">
        <span>
          {t("sync.switch")} <span class="note">{t("sync.switchNote")}</span>
        </span>
        <input
          type="checkbox"
          checked={state !== undefined}
          aria-busy={task.isBusy}
          onClick={toggle}
        />
      </label>
      <Fault task={task} />
    </>
  );
}

export function SyncScreen({ syncer }: Props): JSX.Element {
  const app = useApp();
  const loaded = useAnswer("GET /player");
  const player = loaded instanceof Failure ? undefined : loaded?.player;
  const state = syncer.state.value;
  // Another of the player's devices may have turned the switch.
  useEffect(() => {
    if (player) app.errors.inBackground(() => syncer.followServer());
  }, [player?.id]);
  return (
    <Dialog title={t("sync.title")} class="sync">
      {player === undefined ? (
        <Awaited failure={loaded as Failure | undefined} />
      ) : (
        <div class="player-panel">
          <Switch syncer={syncer} />
          {state && <Status syncer={syncer} state={state} name={player?.name ?? ""} />}
          <div>
            {player && state && <RecoveryCodeMaker key={player.id} player={player} />}
            <Recover player={player} />
          </div>
        </div>
      )}
    </Dialog>
  );
}
