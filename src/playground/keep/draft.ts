/** Drafts in localStorage. Version 1 is JSON `{version, source, step}` under "judgecall:draft:" and the draft's name. */
import { readSaved, type Saved } from "./saved.ts";

const VERSION = 1;

function keyOf(name: string): string {
  return `judgecall:draft:${name}`;
}

export function readDraft(name: string): Saved | undefined {
  try {
    const data = JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
    return data?.version === VERSION ? readSaved(data) : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the draft. False if the browser's storage is full or turned off. */
export function writeDraft(name: string, saved: Saved | undefined): boolean {
  try {
    if (saved) localStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, ...saved }));
    else localStorage.removeItem(keyOf(name));
    return true;
  } catch {
    return !saved;
  }
}
