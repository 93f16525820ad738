import { useEffect, useRef, useState } from "preact/hooks";
import { call, Failure } from "./api.ts";
import { revision } from "./today.ts";

/** Undefined while the first answer is on its way. */
export type Loaded<Answer> = Answer | Failure | undefined;

export const answerIn = <Answer>(loaded: Loaded<Answer>): Answer | undefined =>
  loaded instanceof Failure ? undefined : loaded;

export function askAgain(): void {
  revision.value++;
}

/** Gets a path, and again at each revision. Its last answer stays until another one comes. */
export function useAnswer<Answer>(
  path: string | undefined,
  get: (path: string) => Promise<Answer | Failure> = (asked) => call("GET", asked),
): Loaded<Answer> {
  const [last, setLast] = useState<{ path: string; answer: Answer | Failure }>();
  useEffect(() => {
    let isWanted = true;
    if (path) {
      void get(path).then((answer) => {
        if (!isWanted) return;
        setLast((old) =>
          old?.path === path && answer instanceof Failure && answerIn(old.answer)
            ? old
            : { path, answer },
        );
      });
    }
    return () => {
      isWanted = false;
    };
  }, [path, revision.value]);
  return last?.path === path ? last?.answer : undefined;
}

export type Work = () => Promise<Failure | undefined>;

export interface Action {
  /** Does nothing while the last work is still running. */
  readonly run: (work: Work) => Promise<void>;
  readonly isBusy: boolean;
  readonly fault: string | undefined;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false, fault: undefined });
  const run: Action["run"] = async (work) => {
    if (running.current) return;
    running.current = true;
    setState({ isBusy: true, fault: undefined });
    const failure = await work();
    running.current = false;
    setState({ isBusy: false, fault: failure?.message });
  };
  return { ...state, run };
}
