import { Option } from "commander";

export const databaseOption = (): Option =>
  new Option(
    "--database <FILE|URL>",
    "a SQLite file or a postgres:// URL (default: a file in your data folder)",
  ).env("DATABASE_URL");
