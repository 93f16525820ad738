import { isFields } from "../../game/stored.ts";
import { ERROR_STATUS, type ErrorCode } from "../../protocol/errors.ts";

const TIME_LIMIT_MS = 20_000;
const OFFLINE = "You are offline.";
const SILENT = "The Daily’s server is not answering.";
const ABSENT = "This copy of FreeCell has no Daily server behind it.";

/** A request that did not succeed. The message is fit to show. */
export class Failure {
  readonly message: string;
  /** Set when the server has refused for good, so that asking again is no use. */
  readonly refusal: ErrorCode | undefined;
  readonly retryAfterMs: number;

  constructor(message: string, refusal?: ErrorCode, retryAfterMs = 0) {
    this.message = message;
    this.refusal = refusal;
    this.retryAfterMs = retryAfterMs;
  }
}

/** Only our own server's refusal is final. A proxy's page or a Wi-Fi sign-in says nothing. */
function failureOf({ status, headers }: Response, body: unknown): Failure {
  const isPassing = status === 429 || status >= 500;
  const retryAfterMs = Number(headers.get("retry-after")) * 1000 || 0;
  if (isFields(body) && ERROR_STATUS[body.code as ErrorCode] === status) {
    return new Failure(
      String(body.message),
      isPassing ? undefined : (body.code as ErrorCode),
      retryAfterMs,
    );
  }
  return new Failure(isPassing ? SILENT : ABSENT, undefined, retryAfterMs);
}

/** Calls the server beside this page. It never throws. */
export async function call<Answer>(
  method: "GET" | "POST" | "PATCH" | "DELETE",
  path: string,
  body: object | undefined = method === "POST" ? {} : undefined,
): Promise<Answer | Failure> {
  try {
    const response = await fetch(`api/${path}`, {
      method,
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
      ...(body && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
    });
    const isJson = response.headers.get("content-type")?.includes("json");
    const answer: unknown = isJson ? await response.json() : undefined;
    return response.ok && isFields(answer) ? (answer as Answer) : failureOf(response, answer);
  } catch {
    return new Failure(navigator.onLine ? SILENT : OFFLINE);
  }
}
