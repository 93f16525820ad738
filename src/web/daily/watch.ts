import type { TopWins } from "../../protocol/daily.ts";
export function watch(_top: TopWins, _win?: TopWins["wins"][number]): void {}
