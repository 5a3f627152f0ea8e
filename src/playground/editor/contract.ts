/** The interface between the site and Monaco. Monaco is bundled separately, so that no page links its styles. */
import type { NameList } from "../downloads/layout.ts";

export interface Marker {
  readonly line: number;
  readonly message: string;
}

export interface ScriptEditor {
  /** Doesn't call `onChange`, and can be undone in the editor. */
  setSource(source: string): void;
  setMarkers(markers: readonly Marker[]): void;
  /** Highlights the line of the current step. */
  showLine(line: number | undefined): void;
}

export interface EditorEvents {
  onChange(source: string): void;
  onRun(): void;
}

export type CreateEditor = (host: HTMLElement, source: string, events: EditorEvents) => ScriptEditor;

/** The texts of the API's declaration files, by their paths within the "judgecall" package. */
export type Declarations = Readonly<Record<string, string>>;

export interface EditorModule {
  /** Called once a page. */
  setUp(declarations: Declarations, suggestNames: (typed: string) => Promise<NameList>): CreateEditor;
}
