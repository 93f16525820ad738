import type { Deal } from "../../game/origin.ts";
import type { HelpKind } from "../../game/session.ts";

/** No Daily can be started from the page yet, so there is none to guard. */
export const allowHelp = (_kind: HelpKind, _deal: Deal): boolean => true;
