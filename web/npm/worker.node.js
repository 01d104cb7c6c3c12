// Node's worker.
import { parentPort } from "node:worker_threads";
import { perform } from "./job.js";

parentPort.on("message", async (job) => parentPort.postMessage(await perform(job), []));
