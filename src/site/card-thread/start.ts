/** Where the second thread begins. Node runs TypeScript but not JSX, so the components are compiled as they load. */
import { readFileSync } from "node:fs";
import { type LoadFnOutput, type LoadHookSync, registerHooks } from "node:module";
import { transform } from "sucrase";

function load(...[url, context, next]: Parameters<LoadHookSync>): LoadFnOutput {
  if (!url.endsWith(".tsx")) return next(url, context);
  const { code } = transform(readFileSync(new URL(url), "utf8"), {
    transforms: ["typescript", "jsx"],
    jsxRuntime: "automatic",
    jsxImportSource: "preact",
    production: true,
    disableESTransforms: true,
    filePath: url,
  });
  return { format: "module", source: code, shortCircuit: true };
}

registerHooks({ load });
await import("./thread.ts");
