import type { ErrorCode } from "../protocol/errors.ts";

/** A refusal whose code and message go to the client as they are. */
export class ApiError extends Error {
  override name = "ApiError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const noPlayer = (): ApiError =>
  new ApiError("no_player", "The server does not know this player. Start a Daily first.");

export const notStarted = (day: string): ApiError =>
  new ApiError("not_started", `This player has not started the Daily of ${day}.`);
