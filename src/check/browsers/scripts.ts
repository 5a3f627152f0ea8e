/** Finds the built-ins and web APIs that scripts use and the oldest browsers lack. Types tell whose `union` is meant. */
import { dirname, relative, resolve } from "node:path";
import type { Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { browsersLacking, compatibility, type Use } from "./support.ts";

/** TypeScript's names for the types that MDN names otherwise. */
function ownerName(type: string): string {
  if (/^(Iterator|AsyncIterator)Object$/.test(type)) return type.replace("Object", "");
  return type.replace(/^Readonly|Constructor$/g, "").replace(/^(Int|Uint|Float)\d+Array$/, "TypedArray");
}

function featureOf(owner: string, member: string): Identifier | undefined {
  const { api, javascript } = compatibility;
  const builtIns = javascript.builtins;
  if (owner === "globalThis") return builtIns?.[member] ?? api[member] ?? api.Window?.[member];
  const holder = builtIns?.[owner] ?? api[owner] ?? builtIns?.Intl?.[owner];
  return holder?.[member] ?? holder?.[`${member}_static`];
}

/** The files of the project that these import, directly or not. Imports of types alone bring no code. */
function withImports(entries: readonly string[], program: ts.Program): ts.SourceFile[] {
  const paths = new Set(entries.map((entry: string): string => resolve(entry)));
  const files: ts.SourceFile[] = [];
  for (const path of paths) {
    const file = program.getSourceFile(path);
    if (!file) continue;
    files.push(file);
    const code = file.text.replace(/^(import|export) type [^;]*? from "[^"]*";/gm, "");
    for (const { fileName } of ts.preProcessFile(code).importedFiles) {
      if (fileName.startsWith(".")) paths.add(resolve(dirname(path), fileName.replace(/\?.*/, "")));
    }
  }
  return files;
}

/** Names that are missing from some browser on some type. Only these are worth asking the type checker about. */
function suspectNames(): Set<string> {
  const holders = [compatibility.api, compatibility.javascript.builtins, compatibility.javascript.builtins?.Intl];
  const owners = holders.flatMap((holder) => Object.entries(holder ?? {})) as [string, Identifier][];
  const features = [...owners, ...owners.flatMap(([, owner]) => Object.entries(owner) as [string, Identifier][])];
  return new Set(
    features.flatMap(([name, feature]) => (browsersLacking(feature).length > 0 ? name.replace("_static", "") : [])),
  );
}

/** `sources` holds the entries' neighbours too, since a worker is imported under a name that TypeScript can't follow. */
export function newerBuiltIns(entries: readonly string[], sources: readonly string[] = entries): Use[] {
  const program = ts.createProgram(sources, {
    lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    types: [],
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.Preserve,
    jsxImportSource: "preact",
    allowImportingTsExtensions: true,
    noEmit: true,
  });
  const checker = program.getTypeChecker();
  const suspects = suspectNames();

  function ownersOf(name: ts.Identifier): string[] {
    const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
    const declaration = declarations.find((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
    if (!declaration) return [];
    if (!ts.isPropertyAccessExpression(name.parent) || name.parent.name !== name) return ["globalThis"];
    // MDN lists a member under the class that has it, while TypeScript may declare it in a mixin or a namespace.
    const type = checker.getNonNullableType(checker.getTypeAtLocation(name.parent.expression));
    const declaring = ts.isInterfaceDeclaration(declaration.parent) ? [declaration.parent.name.text] : [];
    const written = name.parent.expression.getText();
    const owners = [...declaring, type.getSymbol()?.name ?? "", written === "window" ? "globalThis" : written];
    return [...owners.map(ownerName), ...owners];
  }

  const uses: Use[] = [];
  function visit(node: ts.Node, file: ts.SourceFile): void {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isIdentifier(node) && suspects.has(node.text)) {
      const owner = ownersOf(node).find((one: string): boolean => featureOf(one, node.text) !== undefined);
      const lacking = owner ? browsersLacking(featureOf(owner, node.text)) : [];
      const line = (): number => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const feature = owner === "globalThis" ? node.text : `${owner}.${node.text}`;
      if (lacking.length > 0) uses.push({ file: relative(".", file.fileName), line: line(), feature, lacking });
    }
    ts.forEachChild(node, (child: ts.Node): void => visit(child, file));
  }
  for (const file of withImports(entries, program)) visit(file, file);
  return uses;
}
