// What `import ... from "judgecall"` loads. Node doesn't run TypeScript from inside node_modules, so an installed package
// uses the bundle that prepare.mjs made. A clone uses its source, which is never out of date.
const file = import.meta.url.includes("/node_modules/") ? "../../lib/index.js" : "../../src/api/index.ts";

/** @type {typeof import("../../src/api/index.ts")} */
const api = await import(file);

export const { scenario, expect, expectIllegal, defineCard, openJudgecall, runScenario, lookUpCard, ask } = api;
