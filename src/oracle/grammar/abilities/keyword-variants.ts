/** Keywords that are printed in a form of their own, and the lines of text that go with one keyword. */

import type { Ability, Amount, Filter, Keyword, KeywordName, Trigger } from "../../../cards/index.ts";
import { rewrite } from "../../../cards/visit.ts";
import { map, oneOf, type Parser, phrase, series, table, use } from "../../parser/combinators.ts";
import { DIES } from "../../terms/conditions.ts";
import { all } from "../../terms/filters.ts";
import { framed } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { things } from "../nouns/things.ts";
import { cardType, keywordName } from "../nouns/type-words.ts";

function keyword(name: KeywordName, taken: Omit<Keyword, "kind" | "keyword"> = {}): Keyword[] {
  return [{ kind: "keyword", keyword: name, ...taken }];
}

/** A craft ability finds its materials on the battlefield or in the graveyard, so they name no zone (702.167b). */
const material = map(use("description"), ({ filter }): Filter | undefined =>
  filter.zone || filter.kind ? undefined : filter,
);

const variant = oneOf<readonly Keyword[]>(
  phrase`${material} offering`((filter) => keyword("offering", { filter })),
  phrase`craft with ${material} ${manaCost}`((filter, mana) => keyword("craft", { filter, amount: 1, cost: { mana } })),
  phrase`craft with ${number} ${material} ${manaCost}`((amount, filter, mana) =>
    keyword("craft", { filter, amount, cost: { mana } }),
  ),
  phrase`craft with one or more ${material} ${manaCost}`((filter, mana) =>
    keyword("craft", { filter, cost: { mana } }),
  ),
  phrase`craft with one or more ${manaCost}`((mana) => keyword("craft", { filter: {}, cost: { mana } })),
  phrase`devour ${material} ${number}`((filter, amount) => keyword("devour", { filter, amount })),
  phrase`kicker ${manaCost} and/or ${manaCost}`((first, second) =>
    [first, second].flatMap((mana) => keyword("kicker", { cost: { mana } })),
  ),
  phrase`kicker ${manaCost} . x can't be 0 .`((mana) => keyword("kicker", { cost: { mana, nonzeroX: true } })),
  phrase`equip planeswalker ${manaCost}`((mana) =>
    keyword("equip", { filter: { types: ["planeswalker"] }, cost: { mana } }),
  ),
  table<readonly Keyword[]>({
    "bloodthirst x": keyword("bloodthirst", {
      amount: { amount: "history", of: { event: "damage", player: "each opponent" }, total: true },
    }),
    mayhem: keyword("mayhem"),
    "modular — sunburst": keyword("modular", { amount: { amount: "mana spent", type: "colors" } }),
    vanishing: keyword("vanishing"),
  }),
);

/** 702.1b, 702.21b: the price is worked out as it is paid. */
const variablePrice =
  phrase`${things} (has|have) ${table({ ward: "ward", echo: "echo" })} ${manaCost} , where x is ${use("amount")} .`(
    ({ ref, sort }, name, mana, times: Amount): Ability[] | undefined =>
      mana === "{X}" && sort === "object"
        ? [
            {
              kind: "static",
              affects: ref,
              changes: [{ change: "gain", abilities: keyword(name, { cost: { mana: "{1}", times } }) }],
            },
          ]
        : undefined,
  );

const HAUNTED_DIES: Trigger = { on: [{ ...DIES, object: { is: "attached" } }] };

/** 702.55c: the ability works in exile, where the card haunts the creature. */
const haunting = oneOf<readonly Ability[]>(
  phrase`when the creature ~ haunts dies, ${use("body")}`((body) => [
    { kind: "triggered", zone: "exile", trigger: HAUNTED_DIES, ...body },
  ]),
  phrase`when ~ enters or the creature it haunts dies, ${use("body")}`((body) => [
    { kind: "triggered", trigger: { on: [{ event: "move", to: "battlefield", object: { is: "self" } }] }, ...body },
    { kind: "triggered", zone: "exile", trigger: HAUNTED_DIES, ...body },
  ]),
);

/** The objects that must have a keyword, and that keyword. */
const keywordHolders = oneOf<readonly [Filter, KeywordName]>(
  phrase`${indefinite} has ${keywordName}`((filter, name) => [filter, name]),
  phrase`you control a ${cardType} with ${keywordName}`((type, name) => [{ types: [type], controller: "you" }, name]),
);

/** 702.1c. */
const sameIsTrue =
  phrase`${use("trigger")} , ${things} gain(s) ${keywordName} until end of turn if ${keywordHolders} . the same is true for ${series(keywordName, "and")} .`(
    ({ trigger, until }, { ref }, first, [filter, held], others): Ability[] | undefined => {
      if (until || first !== held) return undefined;
      const abilities = [first, ...others].flatMap((name) => keyword(name, { asAmong: all(filter) }));
      return [
        {
          kind: "triggered",
          trigger,
          effects: [{ do: "apply", to: ref, changes: [{ change: "gain", abilities }], until: "end of turn" }],
        },
      ];
    },
  );

export const keywordVariant: Parser<readonly Ability[]> = oneOf<readonly Ability[]>(
  framed("keyword", variant),
  framed("no targets", variablePrice),
  haunting,
  sameIsTrue,
);

/** The words after a protection that say what it leaves attached (702.16n, 702.16p). */
export const spared: Parser<NonNullable<Keyword["spares"]>> = phrase`this effect doesn't remove ${table({
  "~": "this Aura",
  auras: "Auras",
  "auras and equipment you control that are already attached to it": "already attached",
})} .`((spares) => spares);

/** The abilities, with each protection that they grant sparing these attachments. Undefined if they grant none. */
export function sparing(
  abilities: readonly Ability[],
  spares: NonNullable<Keyword["spares"]>,
): readonly Ability[] | undefined {
  const changed = rewrite("abilities", abilities, {
    ability: (one, inside) =>
      one.kind === "keyword" && one.keyword === "protection" ? { ...one, spares } : inside(one),
  });
  return changed === abilities ? undefined : changed;
}
