/** Keeps a reader's changes over a reload, without one tab losing what another has done. */
import { readDraft, writeDraft } from "./draft.ts";
import { fragmentOf } from "./link.ts";
import type { Saved } from "./saved.ts";
import { readHistory, writeHistory } from "./tab.ts";

export interface Kept {
  /** False if the browser's storage is full or turned off. */
  readonly isStored: boolean;
  /** Another tab's draft, which a change in this one has taken the place of. */
  readonly displaced?: Saved;
}

export interface Keeper {
  /** What Reset goes back to. */
  readonly original: Saved;
  readonly current: Saved;
  readonly undoable: readonly Saved[];
  readonly displaced?: Saved;
  keep(current: Saved, undoable: readonly Saved[], displaced?: Saved): Kept;
}

/** Every tab shares the one draft of this name, and opens on it. */
export function draftKeeper(name: string, original: Saved): Keeper {
  const tab = readHistory(name);
  const opened = readDraft(name) ?? original;
  // If another tab has changed the draft since, this tab's own version is one Undo away.
  const own = tab && tab.current.source !== opened.source ? [tab.current] : [];
  let known = opened.source;
  return {
    original,
    current: opened,
    undoable: [...(tab?.undoable ?? []), ...own],
    displaced: tab?.displaced,
    keep(current: Saved, undoable: readonly Saved[], earlier?: Saved): Kept {
      const stored = readDraft(name);
      const isForeign = (stored ?? original).source !== known;
      const onlyStepped = current.source === known;
      const displaced = isForeign && !onlyStepped && stored && stored.source !== current.source ? stored : earlier;
      known = current.source;
      writeHistory(name, { original, current, undoable: [...undoable], displaced });
      const isStored =
        (isForeign && onlyStepped) || writeDraft(name, current.source === original.source ? undefined : current);
      return { isStored, displaced };
    },
  };
}

/** Changes to a shared script live in the address, so no draft is ever touched. */
export function linkKeeper(linked: Saved): Keeper {
  const tab = readHistory("link");
  const { original, undoable } = tab?.current.source === linked.source ? tab : { original: linked, undoable: [] };
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    original,
    current: linked,
    undoable,
    keep(current: Saved, earlier: readonly Saved[]): Kept {
      clearTimeout(timer);
      // Browsers limit how often the address may change.
      timer = setTimeout(async (): Promise<void> => {
        history.replaceState(null, "", `#${await fragmentOf(current)}`);
        writeHistory("link", { original, current, undoable: [...earlier] });
      }, 100);
      return { isStored: true };
    },
  };
}
