/** Makes every trial in the folder given, and prints a line of JSON for each as it ends. */
import { TRIALS } from "./trials.ts";

for (const [name, attempt] of TRIALS) console.log(JSON.stringify([name, await attempt(process.argv[2] ?? "")]));
