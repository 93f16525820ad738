import { computed } from "@preact/signals";
import { hasWon, positionOf } from "../../game/game.ts";
import { Session } from "../../game/session.ts";
import { sharedStore, tabStore } from "../storage/stores.ts";
import { warn } from "./messages.ts";

export const session = new Session({ shared: sharedStore, tab: tabStore, warn }, () => Date.now());
export const game = session.game;
export const position = computed(() => game.value && positionOf(game.value));
export const gameId = computed(() => game.value?.id);
export const won = computed(() => game.value !== undefined && hasWon(game.value));
