/** What a playground opens with: the site's script, the reader's draft, a card to try, or a shared link. */
import { readDraft, writeDraft } from "./keep/draft.ts";
import { fragmentOf, openFragment } from "./keep/link.ts";
import { type RunMark, runMark } from "./keep/run-mark.ts";
import { type Saved, THE_END } from "./keep/saved.ts";
import { scriptTrying } from "./script/lines.ts";
import { SCRATCH, type Seed } from "./seed.ts";

export interface Opening {
  readonly origin: "proof" | "scratch" | "shared";
  /** What "Reset" goes back to. */
  readonly original: Saved;
  readonly draft?: Saved;
  readonly card?: string;
  /** The id of the ruling that the reader has come to prove. */
  readonly ruling?: string;
  /** Why the link couldn't be opened. */
  readonly refusal?: string;
  readonly mark: RunMark;
  /** Keeps the reader's changes over a reload. False if it can't. */
  keep(saved: Saved): boolean;
}

/** The opening that the build rendered. */
export function openingOf(seed: Seed): Opening {
  const original = { source: seed.source, step: THE_END };
  return { origin: seed.id === SCRATCH ? "scratch" : "proof", original, ...keeping(seed.id, seed.source) };
}

export async function findOpening(seed: Seed): Promise<Opening> {
  if (seed.id !== SCRATCH) return { ...openingOf(seed), draft: readDraft(seed.id) };
  const fragment = linkInAddress();
  const link = fragment === undefined ? undefined : await openFragment(fragment);
  if (link?.ok)
    return { origin: "shared", original: link.saved, mark: runMark("sessionStorage", "link"), keep: keepInAddress };

  const query = new URLSearchParams(location.search);
  const card = query.get("card")?.trim().slice(0, 200) || undefined;
  const ruling = card && /^[a-z\d]{1,32}$/.exec(query.get("ruling") ?? "")?.[0];
  const name = [SCRATCH, card, ruling].filter(Boolean).join(":");
  const source = card ? scriptTrying(card) : seed.source;
  const original = { source, step: THE_END };
  const draft = readDraft(name);
  return { origin: "scratch", original, draft, card, ruling, refusal: link?.message, ...keeping(name, source) };
}

/** The fragment, unless it only names a place on the page. */
export function linkInAddress(): string | undefined {
  const fragment = location.hash.slice(1);
  return fragment === "" || document.getElementById(fragment) ? undefined : fragment;
}

function keeping(name: string, original: string): Pick<Opening, "mark" | "keep"> {
  return {
    mark: runMark("localStorage", name),
    keep: (saved: Saved): boolean => writeDraft(name, saved.source === original ? undefined : saved),
  };
}

let addressTimer: ReturnType<typeof setTimeout> | undefined;

/** Changes to a shared script live in the address, so no draft is ever touched. Browsers limit how often it may change. */
function keepInAddress(saved: Saved): boolean {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(async () => history.replaceState(null, "", `#${await fragmentOf(saved)}`), 100);
  return true;
}
