/** A Licid's ability, which turns it into an Aura until its controller pays to end that (116.2c). */

import { phrase } from "../../parser/combinators.ts";
import type { Effects } from "../../tree/meanings.ts";
import { manaCost } from "../nouns/numbers.ts";
import { target } from "../nouns/targets.ts";
import type { Instruction } from "./deeds.ts";

export const becomingAnAura: Instruction =
  phrase`~ loses this ability and becomes an aura enchantment with enchant creature . attach it to ${target} . you may pay ${manaCost} to end this effect`(
    ({ ref }, mana): Effects => [
      {
        do: "apply",
        to: "self",
        changes: [
          { change: "lose this ability" },
          { change: "set types", types: ["enchantment"], subtypes: ["Aura"] },
          { change: "gain", abilities: [{ kind: "keyword", keyword: "enchant", filter: { types: ["creature"] } }] },
          { change: "rule", rule: "may be ended", cost: { mana } },
        ],
        until: "forever",
      },
      { do: "attach", what: "self", to: ref },
    ],
  );
