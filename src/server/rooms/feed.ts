import type { Writable } from "node:stream";
import type { RoomEvents } from "../../protocol/races.ts";
import { formatInstant } from "../clock.ts";
import { eventsBetween, formatEvent, type Snapshot, wholeState } from "./events.ts";

const HEARTBEAT_MS = 15_000;
const BYTES_A_MILLISECOND = 32;
const MAX_UNREAD_BYTES = 256 * 1024;

export interface Stream {
  readonly player: number;
  /** The hash of the token that opened it. */
  readonly device: string;
  readonly out: Writable;
}

export const clockEvent = (now: number): string =>
  formatEvent("clock", { now: formatInstant(now) });

/** A client that does not keep up is dropped. It loses nothing: its next stream starts whole. */
function send({ out }: Stream, events: Buffer): void {
  if (out.writableLength > MAX_UNREAD_BYTES) out.destroy();
  else if (!out.writableEnded) out.write(events);
}

export function dismiss({ out }: Stream, reason: RoomEvents["gone"]["reason"]): void {
  if (!out.writableEnded) out.end(formatEvent("gone", { reason }));
}

/** One room's open streams in this process. Each change is read and encoded once for them all. */
export class RoomFeed {
  private readonly upToDate = new Set<Stream>();
  private readonly newcomers = new Set<Stream>();
  private snapshot: Snapshot | undefined;
  private hasChanged = false;
  /** By the server's clock, when the race passes to its next phase with no write to say so. */
  private nextPhaseAt = Infinity;
  private quietUntil = 0;
  private lastHeartbeat = performance.now();

  get streams(): Stream[] {
    return [...this.upToDate, ...this.newcomers];
  }

  /** The room's version that the streams have been shown. */
  get version(): number | undefined {
    return this.snapshot?.version;
  }

  get isEmpty(): boolean {
    return this.upToDate.size + this.newcomers.size === 0;
  }

  add(stream: Stream): void {
    this.newcomers.add(stream);
  }

  remove(stream: Stream): void {
    this.upToDate.delete(stream);
    this.newcomers.delete(stream);
  }

  markChanged(): void {
    this.hasChanged = true;
  }

  isDue(now: number): boolean {
    const hasNews = this.hasChanged || this.newcomers.size > 0 || now >= this.nextPhaseAt;
    return hasNews && performance.now() >= this.quietUntil;
  }

  keepAlive(now: number): void {
    if (performance.now() - this.lastHeartbeat < HEARTBEAT_MS) return;
    this.lastHeartbeat = performance.now();
    const heartbeat = Buffer.from(clockEvent(now));
    for (const stream of this.streams) send(stream, heartbeat);
  }

  async refresh(
    read: (streams: readonly Stream[]) => Promise<Snapshot | undefined>,
  ): Promise<void> {
    // Whoever comes during the read may have joined the room after it, and waits for the next.
    const newcomers = [...this.newcomers];
    const streams = this.streams;
    const snapshot = await read(streams);
    this.hasChanged = false;
    const members = new Set(snapshot?.room.members.map(({ player }) => player));
    for (const stream of streams) {
      if (!members.has(stream.player)) dismiss(stream, snapshot ? "removed" : "deleted");
      // With no `gone`, since the browser may have a newer cookie to come back with.
      else if (snapshot?.signedOut.has(stream.device)) stream.out.end();
      else continue;
      this.remove(stream);
    }
    if (!snapshot) return;

    const events = Buffer.from(this.snapshot ? eventsBetween(this.snapshot, snapshot) : "");
    if (events.length > 0) for (const stream of this.upToDate) send(stream, events);
    this.quietUntil = performance.now() + events.length / BYTES_A_MILLISECOND;
    this.remember(snapshot);

    let whole: Buffer | undefined;
    for (const stream of newcomers) {
      if (!this.newcomers.delete(stream)) continue;
      whole ??= Buffer.from(wholeState(snapshot));
      send(stream, whole);
      this.upToDate.add(stream);
    }
  }

  private remember(snapshot: Snapshot): void {
    const { race } = snapshot;
    this.snapshot = snapshot;
    if (!race || race.phase === "over") this.nextPhaseAt = Infinity;
    else this.nextPhaseAt = Date.parse(race.phase === "countdown" ? race.startsAt : race.endsAt);
  }
}
