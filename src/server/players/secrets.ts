import { hash, randomBytes } from "node:crypto";

/** Normalising takes time in the square of a run of marks, so no more than this is read. */
const MAX_TYPED_LENGTH = 256;

/** 132 bits of SHA-256. Tokens and codes are random, so a slow hash would add nothing. */
export const hashOf = (text: string): string => hash("sha256", text, "base64url").slice(0, 22);

export const TOKEN_LENGTH = 32;
export const newToken = (): string => randomBytes((TOKEN_LENGTH * 6) / 8).toString("base64url");

/** The same for a code however it was copied: any case, any spacing, O for 0, I or L for 1. */
export const lettersOfCode = (typed: string): string =>
  typed
    .slice(0, MAX_TYPED_LENGTH)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");

export const hashOfRecoveryCode = (typed: string): string => hashOf(lettersOfCode(typed));
