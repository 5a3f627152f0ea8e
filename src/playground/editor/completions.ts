/**
 * What the editor offers as a reader types: TypeScript's own suggestions, card names, and what "judgecall" exports.
 * Monaco's adapter for TypeScript is not used, because it measures the text to replace after the reader has typed on,
 * and so deletes a closing quote.
 */
import * as monaco from "monaco-editor/editor";
import * as typescript from "monaco-editor/languages/features/typescript/register";
import type { NameList } from "../downloads/layout.ts";
import { cardNameBeingTyped, importsOffered, stringBeingTyped } from "./typing.ts";

type Item = monaco.languages.CompletionItem;

interface Entries {
  readonly entries: readonly { readonly name: string; readonly kind: string; readonly sortText: string }[];
}

type Parts = readonly { readonly text: string }[];

interface Details {
  readonly displayParts: Parts;
  readonly documentation?: Parts;
}

const { Function: FUNCTION, Keyword, Method, Property, Value, Variable } = monaco.languages.CompletionItemKind;
const KINDS: Readonly<Record<string, monaco.languages.CompletionItemKind>> = {
  function: FUNCTION,
  alias: FUNCTION,
  keyword: Keyword,
  method: Method,
  property: Property,
  string: Value,
};

export function offerCompletions(suggestNames: (typed: string) => Promise<NameList>): void {
  const { typescriptDefaults: defaults } = typescript;
  defaults.setModeConfiguration({ ...defaults.modeConfiguration, completionItems: false });
  const detailsOf = new WeakMap<Item, () => Promise<Details | undefined>>();

  monaco.languages.registerCompletionItemProvider("typescript", {
    triggerCharacters: [".", '"', "'", " "],
    async provideCompletionItems(model, position, { triggerCharacter }): Promise<monaco.languages.CompletionList> {
      const { lineNumber, column } = position;
      const line = model.getLineContent(lineNumber);
      const before = line.slice(0, column - 1);
      const string = stringBeingTyped(before);
      const closing = string ? line.indexOf(string.quote, column - 1) : -1;
      const start = string ? column - string.typed.length : model.getWordUntilPosition(position).startColumn;
      const range = new monaco.Range(lineNumber, start, lineNumber, closing < 0 ? column : closing + 1);

      const card = cardNameBeingTyped(before);
      if (card) return { suggestions: nameItems(await suggestNames(card.typed), card, range), incomplete: true };
      if (!string && triggerCharacter !== undefined && triggerCharacter !== ".") return { suggestions: [] };

      const imports = string || line[start - 2] === "." ? [] : importItems(model, range);
      const [file, offset] = [model.uri.toString(), model.getOffsetAt(position)];
      const worker = await (await typescript.getTypeScriptWorker())(model.uri);
      const found: Entries | undefined = await worker.getCompletionsAtPosition(file, offset);
      const items = (found?.entries ?? []).map(({ name, kind, sortText }): Item => {
        const item = { label: name, insertText: name, kind: KINDS[kind] ?? Variable, sortText, range };
        detailsOf.set(item, () => worker.getCompletionEntryDetails(file, offset, name));
        return item;
      });
      return { suggestions: found ? [...items, ...imports] : [] };
    },
    async resolveCompletionItem(item): Promise<Item> {
      const details = await detailsOf.get(item)?.();
      const joined = (parts: Parts = []): string => parts.map(({ text }) => text).join("");
      if (!details) return item;
      return { ...item, detail: joined(details.displayParts), documentation: { value: joined(details.documentation) } };
    },
  });
}

function nameItems(names: NameList, { typed, quote }: { typed: string; quote: string }, range: monaco.Range): Item[] {
  return names.map(([name, isPlayable], rank) => ({
    label: { label: name, description: isPlayable ? undefined : "not playable yet" },
    kind: Value,
    insertText: name.replaceAll(quote, `\\${quote}`),
    filterText: typed,
    sortText: String(rank).padStart(3, "0"),
    range,
  }));
}

function importItems(model: monaco.editor.ITextModel, range: monaco.Range): Item[] {
  return importsOffered(model.getValue()).map(({ name, offset, text }) => ({
    label: { label: name, description: "judgecall" },
    kind: FUNCTION,
    insertText: name,
    sortText: "11",
    range,
    additionalTextEdits: [{ range: monaco.Range.fromPositions(model.getPositionAt(offset)), text }],
  }));
}
