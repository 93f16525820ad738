import type { Account } from "../../app/account.ts";
import type { App } from "../../app/app.ts";
import { createScope } from "../../app/context.ts";
import type { Link } from "../../app/features.ts";
import { DAILY, ME } from "../../app/routes.ts";
import type { FileJob } from "./file-job.ts";
import type { Syncer } from "./syncer.ts";

/** The objects behind the screen Me. */
export interface Me {
  readonly account: Account;
  readonly syncer: Syncer;
  readonly fileJob: FileJob;
}

export const ME_SCOPE = createScope<Me>();
export const useMe = ME_SCOPE.use;

/** After the `#`, so that no server or proxy is sent the code. */
export const linkWithCode = (pageAddress: string, code: string): string =>
  `${pageAddress}#code=${code}`;

/** The link in the QR code, and those of the screens that Me has replaced. */
export function linksToMe({ router }: Pick<App, "router">, account: Account): Link[] {
  return [
    {
      param: "code",
      follow(query) {
        account.linkedCode.value = query.get("code") ?? "";
        router.setTableAddress("");
        router.open(ME.at({ tab: "data" }));
        return false;
      },
    },
    {
      param: "screen",
      follow(query) {
        const screen = query.get("screen");
        const isYouTab = screen === DAILY.name && query.get("tab") === "you";
        if (screen === "statistics") router.open(ME.at({}));
        else if (screen === "sync" || isYouTab) router.open(ME.at({ tab: "data" }));
        return false;
      },
    },
  ];
}
