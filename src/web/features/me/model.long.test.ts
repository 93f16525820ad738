import { test } from "vitest";
import { longRunSeed } from "../../../rules/testing/long-run-seed.ts";
import { liveOnSharedComputers } from "../../testing/shared-computers.ts";

const SEED = longRunSeed();

test.each([0, 1, 2, 3, 4, 5])("long life %i on shared computers keeps every record apart", (nth) =>
  liveOnSharedComputers(SEED + nth, 60),
);
