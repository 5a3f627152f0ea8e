/** Downloads Monaco, once for all the playgrounds on a page. */
import { suggestNames } from "../downloads/cards.ts";
import { downloadFailed, downloadJson, fileUrl, withFiles } from "../downloads/files.ts";
import type { Manifest, NameList } from "../downloads/layout.ts";
import type { CreateEditor, Declarations, EditorModule } from "./contract.ts";

const WHAT = "the editor";
const MOST_SUGGESTIONS = 40;

let loading: Promise<CreateEditor> | undefined;
let failures = 0;

export function loadEditor(): Promise<CreateEditor> {
  loading ??= withFiles(load).catch((error: unknown): never => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(files: Manifest): Promise<CreateEditor> {
  // A browser remembers a failed import, so each new try has an address of its own.
  const address = fileUrl(`${files.editor}editor.js${failures > 0 ? `?try=${failures}` : ""}`);
  const [editor, declarations] = await Promise.all([
    (import(/* @vite-ignore */ address) as Promise<EditorModule>).catch((): never => {
      failures++;
      throw downloadFailed(WHAT);
    }),
    downloadJson<Declarations>(files.declarations, WHAT),
    linkStyles(fileUrl(`${files.editor}editor.css`)),
  ]);
  const suggest = (typed: string): Promise<NameList> =>
    withFiles((current) => suggestNames(typed, MOST_SUGGESTIONS, current)).catch(() => []);
  return editor.setUp(declarations, suggest);
}

function linkStyles(href: string): Promise<unknown> {
  return new Promise((resolve, reject): void => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve });
    link.onerror = (): void => {
      link.remove();
      reject(downloadFailed(WHAT));
    };
    document.head.append(link);
  });
}
