/** Sentences that say more about a permission, a turn or an instruction that has just been given. */

import type { Change, Ref } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { oneOf, phrase, use } from "../../parser/combinators.ts";
import { isDoing } from "../../terms/effects.ts";
import { all } from "../../terms/filters.ts";
import { isEachOfPlayers } from "../../terms/references.ts";
import type { Amendment } from "../../tree/clauses.ts";
import type { Effects } from "../../tree/meanings.ts";
import { changesOf, shape } from "../changes/types.ts";
import { framed } from "../nodes.ts";
import { manaCost } from "../nouns/numbers.ts";
import { amend } from "./amendments.ts";

type Permission = Extract<Change, { readonly rule: "may play" }>;

function amendPermission(more: Partial<Permission>): Amendment {
  return amend("apply", (effect) => {
    const [change, other] = effect.changes;
    return change?.change === "rule" && change.rule === "may play" && !other
      ? { ...effect, changes: [{ ...change, ...more }] }
      : undefined;
  });
}

export const ATTACKERS_OF_HOST: Ref = {
  ref: "where",
  of: "each opponent",
  condition: { test: "exists", of: all({ controller: "each", attacking: "attached" }) },
};

export const afterthought: Parser<Amendment> = oneOf<Amendment>(
  // This sentence adds nothing, because each earlier "half" has already looked ahead to it for its rounding.
  phrase`round (up|down) each time`(() => (effects: Effects) => effects),
  phrase`if you cast a spell this way , you may spend mana as though it were mana of any color to cast it`(() =>
    amendPermission({ anyMana: "color" }),
  ),
  phrase`a spell cast this way costs ${manaCost} more to cast`((surcharge) => amendPermission({ surcharge })),
  phrase`at the beginning of that turn's end step , ${framed("no targets", use("clauses"))}`((effects) =>
    amend("extra turn", (turn) => ({
      ...turn,
      atStart: [
        ...(turn.atStart ?? []),
        { do: "delay", trigger: { on: [{ event: "step", step: "end" }] }, body: { effects }, until: "end of turn" },
      ],
    })),
  ),
  phrase`each opponent attacking that player does the same`(
    ({ subtypes }) =>
      ([effect, other]: Effects) =>
        isDoing(effect, "create", "draw", "gain life") && !effect.who && !other && subtypes.includes("Aura")
          ? [effect, { ...effect, as: undefined, who: ATTACKERS_OF_HOST }]
          : undefined,
  ),
  phrase`then each player who searched their library this way shuffles`(() =>
    amend("may", (offer) =>
      isEachOfPlayers(offer.who) && offer.effects[0]?.do === "search" && !offer.then
        ? { ...offer, effects: [...offer.effects, { do: "shuffle", who: "actor" }] }
        : undefined,
    ),
  ),
  phrase`mana of any type can be spent to cast (a spell|spells) this way`(() => amendPermission({ anyMana: true })),
  phrase`the creature can't be regenerated`(() => amend("destroy", (effect) => ({ ...effect, noRegeneration: true }))),
  phrase`x can't be greater than ${use("amount")}`((most) =>
    amend("choose", (effect) => (effect.choice === "number" && !effect.most ? { ...effect, most } : undefined)),
  ),
  // 708.2a.
  phrase`(it's|they're) ${shape}`((found) =>
    amend("move", (effect) =>
      effect.faceDown && effect.to === "battlefield" && found.words.types
        ? { ...effect, faceDownAs: changesOf(found, { types: true }) }
        : undefined,
    ),
  ),
);
