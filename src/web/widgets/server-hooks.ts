import { useEffect, useRef, useState } from "preact/hooks";
import type { AnswerOf, RouteName } from "../../protocol/routes.ts";
import type { Server } from "../app/server.ts";
import { useServices } from "../app/services.ts";
import { type Arguments, Failure } from "../platform/api.ts";

/** Undefined while the first answer is on its way. */
export type Loaded<Answer> = Answer | Failure | undefined;

export const answerIn = <Answer>(loaded: Loaded<Answer>): Answer | undefined =>
  loaded instanceof Failure ? undefined : loaded;

export const useServer = (): Server => useServices().server;

/** Whole seconds until an instant, by the server's clock, down to 0. */
export function useSecondsUntil(instant: number): number {
  const server = useServer();
  const [, setTicks] = useState(0);
  const ms = Math.max(0, instant - server.now());
  useEffect(() => {
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), ms % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(ms / 1000);
}

/** Asks for something, and again at each revision. Its last answer stays until another one comes. */
export function useLoaded<Answer>(
  key: string | undefined,
  get: () => Promise<Answer | Failure>,
): Loaded<Answer> {
  const server = useServer();
  const [last, setLast] = useState<{ key: string; answer: Answer | Failure }>();
  useEffect(() => {
    let isWanted = true;
    if (key) {
      void get().then((answer) => {
        if (!isWanted) return;
        setLast((old) =>
          old?.key === key && answer instanceof Failure && answerIn(old.answer)
            ? old
            : { key, answer },
        );
      });
    }
    return () => {
      isWanted = false;
    };
  }, [key, server.revision.value]);
  return last?.key === key ? last?.answer : undefined;
}

/** The answer of a route. With `false` for its name, nothing is asked. */
export function useAnswer<Name extends RouteName>(
  name: Name | false,
  ...request: Arguments<Name>
): Loaded<AnswerOf<Name>> {
  const server = useServer();
  const key = name ? JSON.stringify([name, request]) : undefined;
  return useLoaded(key, () => server.call(name as Name, ...request));
}

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Where other devices open this page: null if they cannot, and undefined until that is known. */
export function usePageAddress(): string | null | undefined {
  const isOwnMachine = OWN_MACHINE.test(location.hostname);
  const loaded = useAnswer(isOwnMachine && "GET /address");
  return isOwnMachine ? answerIn(loaded)?.url : `${location.origin}${location.pathname}`;
}

/** The signal aborts if the part of the page that asked has gone by the time of the answer. */
export type Work = (signal: AbortSignal) => Promise<Failure | undefined>;

export interface Task {
  /** Does nothing while the last work is still running. */
  readonly run: (work: Work) => Promise<void>;
  readonly isBusy: boolean;
  readonly fault: string | undefined;
}

export function useTask(): Task {
  const running = useRef<AbortController | undefined>(undefined);
  const [state, setState] = useState<Omit<Task, "run">>({ isBusy: false, fault: undefined });
  useEffect(() => () => running.current?.abort(), []);
  const run: Task["run"] = async (work) => {
    if (running.current) return;
    running.current = new AbortController();
    setState({ isBusy: true, fault: undefined });
    let failure: Failure | undefined;
    try {
      failure = await work(running.current.signal);
    } finally {
      running.current = undefined;
      setState({ isBusy: false, fault: failure?.message });
    }
  };
  return { ...state, run };
}
