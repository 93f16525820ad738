/** Crockford's base 32: no letter that can be taken for another. */
const CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Five random bits each. */
export const randomLetters = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    CODE_LETTERS.charAt(byte % CODE_LETTERS.length),
  ).join("");

/** 100 random bits, as `7K2M-9QXD-…`. */
export const newRecoveryCode = (): string =>
  Array.from({ length: 5 }, () => randomLetters(4)).join("-");

export const RECOVERY_CODE_PATTERN = `^[${CODE_LETTERS}]{4}(-[${CODE_LETTERS}]{4}){4}$`;
