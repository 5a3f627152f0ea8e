/** The worker's side of a request. */
import type { CardLookup } from "../../cards/index.ts";
import { foldName } from "../../cards/names.ts";
import { together } from "../../together/index.ts";
import type { Reply, Request } from "./protocol.ts";

export function* repliesTo({ names, cards, words, renumbering }: Request): Generator<Reply> {
  const atHand = new Map(cards);
  const missing = new Set<string>();
  function lookup(name: string): CardLookup {
    const found = atHand.get(foldName(name));
    if (!found) missing.add(name);
    return found ?? { kind: "needed" };
  }
  const work = together(names, { cards: Object.assign(lookup, { words }), renumbering });
  for (;;) {
    const step = work.next();
    // What was played without a card that it needed can't be trusted, so none of it is told.
    if (missing.size > 0) return yield { kind: "needs", names: [...missing] };
    if (step.done) return yield { kind: "answer", answer: step.value };
    yield { kind: "progress", progress: step.value };
  }
}
