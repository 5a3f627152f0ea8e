/** The entry of the editor's own bundle: Monaco with TypeScript and only the features that a scenario needs. */
import * as monaco from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/format/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/iPadShowKeyboard/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/parameterHints/register";
import "monaco-editor/features/rename/register";
import "monaco-editor/features/wordOperations/register";
import "monaco-editor/languages/definitions/typescript/register";
import * as typescript from "monaco-editor/languages/features/typescript/register";
import TypeScriptWorker from "monaco-editor/languages/features/typescript/ts.worker?worker";
import type { NameList } from "../downloads/layout.ts";
import { offerCompletions } from "./completions.ts";
import type { CreateEditor, Declarations, EditorEvents, Marker, ScriptEditor } from "./contract.ts";

const CONSOLE = "declare const console: { /** Shows values under the editor. */ log(...values: unknown[]): void };";

export function setUp(declarations: Declarations, suggestNames: (typed: string) => Promise<NameList>): CreateEditor {
  const getWorker = (_id: string, label: string): Worker =>
    label === "typescript" ? new TypeScriptWorker() : new EditorWorker();
  // `monaco` is global, as in the TypeScript Playground, for the browser's console and for benchmarks.
  Object.assign(globalThis, { MonacoEnvironment: { getWorker }, monaco });

  typescript.typescriptDefaults.setCompilerOptions({
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    target: typescript.ScriptTarget.ESNext,
    module: typescript.ModuleKind.ESNext,
    moduleResolution: typescript.ModuleResolutionKind.NodeJs,
    lib: ["lib.es2023.d.ts"],
  });
  typescript.typescriptDefaults.setExtraLibs([
    { filePath: "file:///console.d.ts", content: CONSOLE },
    ...Object.entries(declarations).map(([path, content]) => ({
      filePath: `file:///node_modules/judgecall/${path}`,
      content,
    })),
  ]);
  offerCompletions(suggestNames);
  followTheme();
  return createEditor;
}

function followTheme(): void {
  const colors = (background: string, number: string): monaco.editor.IColors => ({
    "editor.background": background,
    "editorLineNumber.foreground": number,
  });
  // The stock comment and number colors are too faint on the highlighted line.
  const rules = (comment: string, number: string, type: string): monaco.editor.ITokenThemeRule[] => [
    { token: "comment", foreground: comment },
    { token: "number", foreground: number },
    { token: "type", foreground: type },
  ];
  monaco.editor.defineTheme("paper", {
    base: "vs",
    inherit: true,
    rules: rules("1e6237", "774d00", "0b5c66"),
    colors: colors("#fffefb", "#62594c"),
  });
  monaco.editor.defineTheme("ink", {
    base: "vs-dark",
    inherit: true,
    rules: [...rules("8fd3a4", "ecc56d", "5fd7c0"), { token: "keyword", foreground: "9cc4f0" }],
    colors: colors("#211e19", "#b0a693"),
  });
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const theme = document.documentElement.dataset.theme ?? (system.matches ? "dark" : "light");
    monaco.editor.setTheme(theme === "dark" ? "ink" : "paper");
  };
  system.addEventListener("change", apply);
  addEventListener("themechange", apply);
  apply();
}

function createEditor(host: HTMLElement, source: string, events: EditorEvents): ScriptEditor {
  const uri = monaco.Uri.parse(`file:///scenario-${monaco.editor.getModels().length}.ts`);
  const model = monaco.editor.createModel(source, "typescript", uri);
  model.updateOptions({ tabSize: 2 });
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  const editor = monaco.editor.create(host, {
    model,
    ariaLabel: "The script",
    automaticLayout: true,
    // A phone zooms in on smaller text.
    fontSize: matchMedia("(pointer: coarse)").matches ? 16 : 14,
    wordWrap: "on",
    wrappingIndent: "indent",
    minimap: { enabled: false },
    lineNumbersMinChars: 3,
    lineDecorationsWidth: 8,
    overviewRulerLanes: 0,
    padding: { top: 8, bottom: 8 },
    scrollBeyondLastLine: false,
    // By default both of these are drawn too faint to read.
    renderFinalNewline: "on",
    showUnused: false,
    scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false },
    fixedOverflowWidgets: true,
    bracketPairColorization: { enabled: false },
    quickSuggestions: { other: true, strings: true, comments: false },
    wordBasedSuggestions: "off",
    tabFocusMode: true,
  });
  editor.addAction({
    id: "run",
    label: "Run the script",
    keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter],
    run: events.onRun,
  });
  let isSetting = false;
  model.onDidChangeContent((): void => {
    if (!isSetting) events.onChange(model.getValue());
  });
  const highlight = editor.createDecorationsCollection();

  return {
    setSource(text: string): void {
      if (text === model.getValue()) return;
      isSetting = true;
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
      model.pushStackElement();
      editor.setPosition(editor.getPosition() ?? { lineNumber: 1, column: 1 });
      isSetting = false;
    },
    setMarkers(markers: readonly Marker[]): void {
      const placed = markers.map(({ line, message }) => {
        const at = Math.min(line, model.getLineCount());
        const range = new monaco.Range(at, model.getLineFirstNonWhitespaceColumn(at), at, model.getLineMaxColumn(at));
        return { ...range, message, severity: monaco.MarkerSeverity.Error };
      });
      monaco.editor.setModelMarkers(model, "judgecall", placed);
    },
    showLine(line: number | undefined): void {
      const options = { isWholeLine: true, className: "pg-current-line" };
      highlight.set(line ? [{ range: new monaco.Range(line, 1, line, 1), options }] : []);
      if (line && !editor.hasTextFocus()) editor.revealLineInCenterIfOutsideViewport(line);
    },
  };
}
