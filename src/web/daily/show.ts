import { h } from "preact";
import { openScreen } from "../state/screen.ts";
import type { Tab } from "./screens/daily.tsx";

export const showDailyAt = (date: string, tab: Tab): Promise<void> =>
  openScreen(
    import("./screens/daily.tsx").then(({ DailyDialog }) => ({
      default: () => h(DailyDialog, { date, tab }),
    })),
  );
