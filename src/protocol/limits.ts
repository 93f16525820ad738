// No schema library is imported here, so the page may use these values.

/** Characters in a name, as a reader counts them. */
export const MAX_NAME_LENGTH = 32;
export const MAX_MOVES = 2000;
export const MAX_WIN_ID_LENGTH = 256;
export const MAX_BODY_BYTES = 64 * 1024;
export const LEADERBOARD_PAGE_SIZE = 50;
export const TOP_WINS = 10;
/** A past day that has no deal gets one when asked for, up to this many days back. */
export const ARCHIVE_DAYS = 366;
/** How many such days may wait for their deals at once. */
export const MAX_DEALS_WAITING = 4;
/** The moves that are stored of one player's wins on one day. A better win is taken even so. */
export const MAX_MOVES_IN_A_DAY = 20_000;
/** Against the rate limits, a request counts once more for each so many bytes of its body. */
export const BYTES_IN_A_REQUEST = 4096;

export const MAX_MEMBERS = 250;
export const MAX_ROOMS_OF_A_PLAYER = 30;
/** From one address in a minute. */
export const MAX_WRONG_CODES = 300;
export const MAX_STREAMS_OF_A_PLAYER = 8;
/** A room forgets its oldest race beyond these. */
export const RACES_KEPT = 20;
export const MAX_RACE_MINUTES = 120;
/** From one player in one race. A better win is taken even so. */
export const MAX_WINS_IN_A_RACE = 20;
export const COUNTDOWN_MS = 5000;
/** How long after a race's end play that was made in time is still taken, as late. */
export const LATE_WIN_MS = 10 * 60_000;
/** How long after the server's own outage a win may arrive because of it. The page retries sooner. */
export const OUTAGE_GRACE_MS = 90_000;

export const MAX_ITEMS_IN_A_SYNC = 200;
/** Of one item's `data` as JSON, in UTF-8. */
export const MAX_ITEM_BYTES = 48 * 1024;
export const MAX_ITEM_DEPTH = 16;
export const MAX_SYNCED_ITEMS = 100_000;
export const MAX_SYNCED_BYTES = 50 * 2 ** 20;

/** Against the budgets of storage, a synced item counts this much more than its `data`. */
export const ITEM_OVERHEAD_BYTES = 400;
/** And a request that makes rows counts this much more than its body. */
export const ROWS_OVERHEAD_BYTES = 1024;
