import "./player.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { CurrentPlayer, Player, RecoveryCode } from "../../protocol/player.ts";
import { copyText } from "../state/share.ts";
import { deletePlayer, exportPlayer, recoverPlayer } from "./account.ts";
import { call, Failure } from "./api.ts";
import { ActionButton, Awaited, Fault } from "./feedback.tsx";
import { LineForm, Warning } from "./forms.tsx";
import { askAgain, useAction, useAnswer, type Work } from "./hooks.ts";

interface PlayerProps {
  readonly player: Player;
}

function Name({ player }: PlayerProps): JSX.Element {
  const [isSaved, setSaved] = useState(false);
  const save = async (name: string): Promise<Failure | undefined> => {
    const answer = await call("PATCH", "player", { name });
    if (answer instanceof Failure) return answer;
    setSaved(true);
    askAgain();
    return undefined;
  };
  const usual = isSaved ? (
    <>
      Saved. You are now <bdi>{player.name}</bdi>.
    </>
  ) : (
    `Everyone sees it on the leaderboard. Up to ${MAX_NAME_LENGTH} characters.`
  );
  const note = player.nameHidden
    ? "Whoever runs this server has hidden your name from others."
    : usual;
  return (
    <LineForm
      id="player-name"
      label="Your name"
      button="Save"
      initial={player.name}
      note={note}
      onSubmit={save}
    />
  );
}

function Code({ player }: PlayerProps): JSX.Element {
  const [code, setCode] = useState<string>();
  const [copied, setCopied] = useState<boolean>();
  const action = useAction();
  const make: Work = async () => {
    const answer = await call<RecoveryCode>("POST", "player/recovery-code");
    if (answer instanceof Failure) return answer;
    setCode(answer.code);
    askAgain();
    return undefined;
  };
  const copy: Work = async () => void setCopied(await copyText(code ?? ""));
  return (
    <section>
      <h3>Recovery code</h3>
      <div role="status">
        {code && <p class="recovery-code">{code}</p>}
        <p class="note">
          {code
            ? "It is shown only this once. Keep it to yourself: whoever has it can play as you."
            : "A code takes your name and streak to another device, or brings them back if this browser is cleared."}
          {!code && player.hasRecoveryCode && " A new one cancels the one you have."}
          {copied !== undefined && (copied ? " Copied." : " This browser would not copy it.")}
        </p>
      </div>
      <div class="actions">
        <ActionButton action={action} work={code ? copy : make}>
          {code ? "Copy code" : player.hasRecoveryCode ? "Make a new code" : "Make a code"}
        </ActionButton>
      </div>
      <Fault action={action} />
    </section>
  );
}

function Recover({ player }: CurrentPlayer): JSX.Element {
  const [code, setCode] = useState<string>();
  const close = (): undefined => void setCode(undefined);
  return (
    <section>
      <LineForm
        id="recovery-code"
        label="Have a code from another device?"
        button="Use code"
        note="This browser then plays as that player."
        onSubmit={async (typed) => (player ? void setCode(typed) : recoverPlayer(null, typed))}
      />
      {player && code !== undefined && (
        <Warning
          yes="Replace player"
          work={async () => (await recoverPlayer(player, code)) ?? close()}
          onCancel={close}
        >
          This replaces <bdi>{player.name}</bdi> in this browser, and the two are not merged.
          Without its own recovery code, that player’s wins and streak cannot be reached again.
        </Warning>
      )}
    </section>
  );
}

function Data({ player }: PlayerProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const action = useAction();
  return (
    <section>
      <h3>Your data</h3>
      <p class="note">The server keeps your name and your Daily games, and does not track you.</p>
      <div class="actions">
        <ActionButton action={action} work={exportPlayer}>
          Export
        </ActionButton>
        <button
          type="button"
          class="button"
          aria-expanded={isAsking}
          onClick={() => setAsking(true)}
        >
          Delete…
        </button>
      </div>
      <Fault action={action} />
      {isAsking && (
        <Warning
          yes="Delete for good"
          work={() => deletePlayer(player)}
          onCancel={() => setAsking(false)}
        >
          This removes <bdi>{player.name}</bdi> from every leaderboard, with every Daily win and the
          streak, on all your devices. The record of games in this browser stays.
        </Warning>
      )}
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
      {player ? (
        <>
          Welcome back, <bdi>{player.name}</bdi>.
        </>
      ) : (
        "Your player has been deleted."
      )}
    </p>
  );
}

/** The player's name, recovery code and data. */
export function PlayerPanel(): JSX.Element {
  const loaded = useAnswer<CurrentPlayer>("player");
  if (!loaded || loaded instanceof Failure) return <Awaited failure={loaded} />;
  const { player } = loaded;
  return (
    <div class="daily-player">
      <Change player={player} />
      <div key={player?.id}>
        {player ? (
          <Name player={player} />
        ) : (
          <p>
            There is no sign-up. Your first Start gives you a name, which you can change here. Until
            then the server knows nothing about you.
          </p>
        )}
        {player && <Code player={player} />}
        <Recover player={player} />
        {player && <Data player={player} />}
      </div>
    </div>
  );
}
