export { deal } from "./rules/deal.ts";
