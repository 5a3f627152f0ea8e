/** What a playground opens with: the site's script, the reader's draft, cards to try, or a shared link. */
import { draftKeeper, type Keeper, linkKeeper } from "./keep/keeper.ts";
import { openFragment } from "./keep/link.ts";
import { type RunMark, runMark } from "./keep/run-mark.ts";
import { THE_END } from "./keep/saved.ts";
import { scriptTrying } from "./script/lines.ts";
import { SCRATCH, type Seed } from "./seed.ts";

const MOST_CARDS = 12;

export interface Opening extends Keeper {
  readonly origin: "proof" | "scratch" | "shared";
  /** The name of its draft, and of what the tab remembers about it. */
  readonly name: string;
  /** The first card that the address names. */
  readonly card?: string;
  /** The id of the ruling that the reader has come to prove. */
  readonly ruling?: string;
  /** Why the link couldn't be opened. */
  readonly refusal?: string;
  readonly mark: RunMark;
}

/** The opening that the build rendered. It keeps nothing. */
export function openingOf({ id, source }: Seed): Opening {
  const original = { source, step: THE_END };
  return {
    origin: id === SCRATCH ? "scratch" : "proof",
    name: id,
    mark: runMark("localStorage", id),
    ...{ original, current: original, undoable: [], keep: () => ({ isStored: true }) },
  };
}

export async function findOpening(seed: Seed): Promise<Opening> {
  const drawn = openingOf(seed);
  if (seed.id !== SCRATCH) return { ...drawn, ...draftKeeper(seed.id, drawn.original) };
  const query = new URLSearchParams(location.search);
  const cards = query.getAll("card").flatMap((name) => name.trim().slice(0, 200) || []);
  const [card] = cards;
  const ruling = card && /^[a-z\d]{1,32}$/.exec(query.get("ruling") ?? "")?.[0];

  const fragment = linkInAddress();
  const link = fragment === undefined ? undefined : await openFragment(fragment);
  if (link?.ok) {
    const mark = runMark("sessionStorage", "link");
    return { origin: "shared", name: "link", card, ruling, mark, ...linkKeeper(link.saved) };
  }
  const tried = cards.slice(0, MOST_CARDS);
  const name = [SCRATCH, tried.join("|"), ruling].filter(Boolean).join(":");
  const keeper = draftKeeper(name, { source: card ? scriptTrying(tried) : seed.source, step: THE_END });
  const mark = runMark("localStorage", name);
  return { origin: "scratch", name, card, ruling, refusal: link?.message, mark, ...keeper };
}

/** The fragment, unless it only names a place on the page. */
export function linkInAddress(): string | undefined {
  const fragment = location.hash.slice(1);
  return fragment === "" || document.getElementById(fragment) ? undefined : fragment;
}
