// A browser's worker.
import { perform } from "./job.js";

addEventListener("message", async ({ data }) => postMessage(await perform(data)));
