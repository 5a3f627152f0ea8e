/** Auras that return the card that they enchant, and go on to enchant the creature that it becomes. */

import type { Ability, Change, Effect, Filter, Ref } from "../../../cards/index.ts";
import { type Parser, phrase, use } from "../../parser/combinators.ts";
import { matches } from "../../terms/conditions.ts";
import { destination } from "../verbs/destinations.ts";

const SELF: Filter = { is: "self" };
const RETURNED: Ref = { ref: "saved", name: "returned" };

/** What an enchant ability in quotation marks allows. */
const enchanting = phrase`" enchant ${use("description")} . "`(({ filter }) => filter);

export const reanimation: Parser<Ability> =
  phrase`when ~ enters, if it's on the battlefield, it loses ${enchanting} and gains ${enchanting} . (return|put) enchanted creature card ${destination} and attach ~ to it . when ~ leaves the battlefield, that creature's controller sacrifices it .`(
    (old, filter, where): Ability | undefined => {
      if (old.zone !== "graveyard" || filter.is !== "put by self" || where.to !== "battlefield") return undefined;
      const changes: Change[] = [
        { change: "lose", keywords: ["enchant"] },
        { change: "gain", abilities: [{ kind: "keyword", keyword: "enchant", filter }] },
      ];
      const sacrifice: Effect = { do: "sacrifice", who: { ref: "controller", of: RETURNED }, what: RETURNED };
      return {
        kind: "triggered",
        trigger: { on: [{ event: "move", to: "battlefield", object: SELF }] },
        if: matches("self", { zone: "battlefield" }),
        effects: [
          { do: "apply", to: "self", changes, until: "forever" },
          { do: "move", what: "attached", ...where, as: "returned" },
          { do: "attach", what: "self", to: RETURNED },
          {
            do: "delay",
            trigger: { on: [{ event: "move", from: "battlefield", object: SELF }] },
            body: { effects: [sacrifice] },
          },
        ],
      };
    },
  );
