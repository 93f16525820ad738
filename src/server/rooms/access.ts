import sql from "sql-template-tag";
import { MAX_WRONG_CODES } from "../../protocol/limits.ts";
import { ApiError, rateLimited } from "../api-error.ts";
import type { SqlSession } from "../db/session.ts";
import type { Row } from "../db/tables.ts";
import { Allowance } from "../http/allowance.ts";
import { playerOfToken } from "../players/players.ts";
import { lettersOfCode } from "../players/secrets.ts";

export type Role = "member" | "host";

export interface Caller {
  readonly token: string | undefined;
  readonly address: string;
  /** As it was typed. */
  readonly code: string;
}

export interface Membership {
  readonly room: Row<"rooms">;
  readonly player: number;
}

export const notMember = (): ApiError =>
  new ApiError("not_member", "Only the room's members can see it.");

export const notHost = (): ApiError => new ApiError("not_host", "Only the host can do that.");

export async function isMember(
  session: SqlSession,
  room: number,
  player: number,
): Promise<boolean> {
  const member = sql`select player from members where room = ${room} and player = ${player}`;
  return (await session.first(member)) !== undefined;
}

/** Finds rooms by their codes, too slowly for anyone to guess one. */
export class RoomFinder {
  private readonly wrongCodes = new Allowance(MAX_WRONG_CODES);

  /** `player` is set only for a member. In a write, it locks the room. */
  async find(
    session: SqlSession,
    { token, address, code }: Caller,
  ): Promise<{ room: Row<"rooms">; player?: number }> {
    const hasCode = sql`code = ${lettersOfCode(code)}`;
    session.lock("rooms", hasCode);
    const room = await session.first<Row<"rooms"> & { member: number | null }>(sql`
      select *,
        (select player from members where room = id and player = (${playerOfToken(token)})) as member
      from rooms where ${hasCode}
    `);
    if (room?.member) return { room, player: room.member };

    // A right code is refused too, or the refusal would tell it from a wrong one.
    const seconds = this.wrongCodes.wait(address);
    if (seconds > 0) throw rateLimited("Too many wrong room codes from this address.", seconds);
    if (room) return { room };
    this.wrongCodes.use(address, 1);
    throw new ApiError("unknown_room", "No room has that code. The host may have changed it.");
  }

  async enter(session: SqlSession, caller: Caller, role: Role): Promise<Membership> {
    const { room, player } = await this.find(session, caller);
    if (player === undefined) throw notMember();
    if (role === "host" && room.host !== player) throw notHost();
    return { room, player };
  }
}
