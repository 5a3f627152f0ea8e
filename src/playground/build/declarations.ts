/** The types that Monaco checks scripts against, and that the package ships, made from the API's source. */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import type { Declarations } from "../editor/contract.ts";

/** A declaration file for a module of src/, which is the scenario API unless given, and for each that its types mention. */
export function apiDeclarations(root: string, entry: string = "scenario/index.ts"): Declarations {
  const declarations: Record<string, string> = { "index.d.ts": `export * from "./${entry}";\n` };
  const modules = new Set([entry]);
  for (const fileName of modules) {
    const source = readFileSync(join(root, "src", fileName), "utf8");
    const { outputText } = ts.transpileDeclaration(source, { fileName, compilerOptions: { stripInternal: true } });
    declarations[fileName.replace(/\.ts$/, ".d.ts")] = outputText;
    for (const { fileName: imported } of ts.preProcessFile(outputText).importedFiles) {
      if (imported.startsWith(".")) modules.add(posix.join(posix.dirname(fileName), imported));
    }
  }
  return declarations;
}
