/** Every error's `code`, with its HTTP status. Only a 429 or a 5xx is worth sending again. */
export const ERROR_STATUS = {
  bad_request: 400,
  bad_date: 400,
  no_player: 401,
  cross_site: 403,
  not_started: 403,
  not_final: 403,
  not_member: 403,
  not_host: 403,
  room_locked: 403,
  removed: 403,
  not_found: 404,
  future_day: 404,
  no_deal: 404,
  unknown_code: 404,
  unknown_room: 404,
  unknown_race: 404,
  unknown_member: 404,
  id_reused: 409,
  other_player: 409,
  too_many_wins: 409,
  room_full: 409,
  too_many_rooms: 409,
  sync_off: 409,
  sync_full: 409,
  day_closed: 410,
  race_over: 410,
  too_large: 413,
  not_json: 415,
  unknown_rules: 422,
  too_many_moves: 422,
  unreadable_move: 422,
  illegal_move: 422,
  unfinished: 422,
  bad_times: 422,
  bad_name: 422,
  bad_game: 422,
  no_win_found: 422,
  bad_item: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ErrorBody {
  readonly code: ErrorCode;
  /** A sentence fit to show to the player. */
  readonly message: string;
}
