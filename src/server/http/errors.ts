import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { ERROR_STATUS } from "../../protocol/errors.ts";
import { MAX_BODY_BYTES } from "../../protocol/limits.ts";
import { ApiError } from "../api-error.ts";

const RETRY_SECONDS = 5;

function asApiError(error: FastifyError | ApiError): ApiError {
  if (error instanceof ApiError) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) {
    return new ApiError("too_large", `The body is larger than ${MAX_BODY_BYTES / 1024} KB.`);
  }
  if (status === 415) return new ApiError("not_json", "The body must be application/json.");
  if (status < 500) return new ApiError("bad_request", error.message);
  return new ApiError("internal", "The server made a mistake. Try again soon.", { cause: error });
}

/** Every failure leaves as `{code, message}`. */
export function sendError(
  error: FastifyError | ApiError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { code, message, cause } = asApiError(error);
  const status = ERROR_STATUS[code];
  if (status >= 500) request.log.error({ err: cause, code }, "request failed");
  if (status === 503) reply.header("retry-after", RETRY_SECONDS);
  reply.code(status).send({ code, message });
}
