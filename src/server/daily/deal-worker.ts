import { parentPort } from "node:worker_threads";
import { secretDeal } from "./secret-deal.ts";

parentPort?.postMessage(await secretDeal("par"));
