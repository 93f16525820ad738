import { createParser } from "eventsource-parser";
import type { RoomEvents } from "../../../protocol/races.ts";
import { addressOf } from "../../platform/api.ts";
import type { Platform } from "../../platform/platform.ts";

/** The server sends its clock every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;

export type RoomEvent = {
  [Name in keyof RoomEvents]: { readonly name: Name; readonly data: RoomEvents[Name] };
}[keyof RoomEvents];

/** Passes on a room's events, and resolves when the stream has ended, for whatever reason. */
export async function readEvents(
  platform: Platform,
  code: string,
  signal: AbortSignal,
  onEvent: (event: RoomEvent) => void,
): Promise<void> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const lost = (): undefined => undefined;
  const parser = createParser({
    onEvent: ({ event, data }) => onEvent({ name: event, data: JSON.parse(data) } as RoomEvent),
  });
  let silence = setTimeout(hangUp, SILENCE_MS);
  signal.addEventListener("abort", hangUp);
  try {
    const request = { signal: connection.signal, cache: "no-store" } as const;
    const response = await platform
      .fetch(addressOf("GET /rooms/:code/events", { params: { code } }), request)
      .catch(lost);
    if (!response?.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const text = (await reader.read().catch(lost))?.value;
      if (text === undefined || signal.aborted) return;
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      parser.feed(text);
    }
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}
