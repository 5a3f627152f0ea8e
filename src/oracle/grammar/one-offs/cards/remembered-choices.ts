/** Single cards whose abilities go by a player, a permanent or a type that was chosen for them. */

import { BASIC_LAND_TYPES, CARD_TYPES, type Effect, type Ref, subtypesOf } from "../../../../cards/index.ts";
import {
  activated,
  asItEnters,
  CREATURE,
  keyword,
  may,
  saved,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { matches } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { always } from "../../abilities/static.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { lastingChange } from "./short-effects.ts";
import {
  allOf,
  exists,
  gainsUntilEndOfTurn,
  inGraveyard,
  LAND,
  NONLAND,
  onlyIf,
  put,
  ruleFor,
  select,
} from "./shorthand.ts";
import { first, having, OTHERS_OF_YOURS, plusBoth, protectionFrom, standing } from "./standing.ts";

const CHOSEN: Ref = "chosen permanent";
const A_RIVAL: Effect = { do: "choose", choice: "player", players: "each opponent" };
const ONCE = { limit: { times: 1, per: "game" }, if: exists("chosen player") } as const;
/** Nobody but the player who made a secret choice can reveal it. */
const KEEP_SECRET = ruleFor(
  all({ kind: "permanent", allOf: [{ is: "event object" }], ...not({ controller: "you" }) }),
  { rule: "can't activate" },
  "forever",
);

export const REMEMBERED_CHOICE_CARDS: readonly WrittenOut[] = [
  does("Stalking Leonin", "12hm1h8", [A_RIVAL, KEEP_SECRET]),
  means(
    "Stalking Leonin",
    "0o31a07",
    activated(
      {},
      {
        targets: [{ objects: { ...CREATURE, attacking: "you" } }],
        effects: [onlyIf(matches(TARGET, { controller: "chosen player" }), [put(TARGET, "exile")])],
      },
      ONCE,
    ),
  ),
  means("Emissary of Grudges", "115vhv4", asItEnters([first(A_RIVAL), { mod: "then", effects: [KEEP_SECRET] }])),
  means(
    "Emissary of Grudges",
    "1onhhlc",
    activated(
      {},
      {
        targets: [{ objects: { zone: "stack" } }],
        effects: [
          onlyIf(
            matches(TARGET, {
              controller: "chosen player",
              targeting: allOf("you", all({ kind: "permanent", controller: "you" })),
            }),
            [{ do: "retarget", what: TARGET }],
          ),
        ],
      },
      ONCE,
    ),
  ),
  means(
    "Tyrannical Pitlord",
    "006tvbx",
    asItEnters([first({ do: "choose", choice: "permanent", permanents: OTHERS_OF_YOURS })]),
  ),
  means("Tyrannical Pitlord", "14iy5d1", standing(CHOSEN, plusBoth(3), having("flying"))),
  does("Tyrannical Pitlord", "06f7jxz", [{ do: "sacrifice", what: CHOSEN }]),
  means(
    "Scheming Fence",
    "1xfsnnc",
    asItEnters([first(may({ do: "choose", choice: "permanent", permanents: { ...NONLAND, kind: "permanent" } }))]),
  ),
  means("Scheming Fence", "0cbdqjz", always(CHOSEN, { rule: "can't activate" })),
  means(
    "Scheming Fence",
    "0zjf1l7",
    standing("self", { change: "borrow abilities", of: CHOSEN, except: "loyalty" }),
    always("self", { rule: "activates with any color" }),
  ),
  does(
    "March from Velis Vel",
    "067zihg",
    [
      { do: "choose", choice: "land type", among: subtypesOf("land").filter((type) => !BASIC_LAND_TYPES.has(type)) },
      select(all({ ...LAND, controller: "you", chosen: "land type" }), "lands"),
      lastingChange(saved("lands"), "end of turn", { change: "copy", of: TARGET }),
      gainsUntilEndOfTurn(saved("lands"), keyword("haste")),
    ],
    { objects: YOUR_CREATURE },
  ),
  means(
    "Roots of Life",
    "1y3ktpj",
    asItEnters([first({ do: "choose", choice: "basic land type", among: ["Island", "Swamp"] })]),
  ),
  means(
    "Stenn, Paranoid Partisan",
    "0bw0utw",
    asItEnters([
      first({
        do: "choose",
        choice: "card type",
        among: CARD_TYPES.filter((type) => type !== "creature" && type !== "land"),
      }),
    ]),
  ),
  means("Runed Halo", "1pdgu2h", standing("you", protectionFrom({ chosen: "name" }))),
  means(
    "Ashes of the Fallen",
    "1t6dcdv",
    standing(all(inGraveyard("you", CREATURE)), { change: "add types", chosen: "creature type" }),
  ),
  means(
    "Lifecraft Engine",
    "10lg8vq",
    standing(all({ ...YOUR_CREATURE, subtypes: ["Vehicle"] }), { change: "add types", chosen: "creature type" }),
  ),
  means(
    "Beckoning Will-o'-Wisp",
    "094h9sx",
    standing(all({ ...CREATURE, attacking: "chosen player" }), plusBoth(1, 0)),
  ),
  means("Triarch Stalker", "1mz683i", standing(all({ ...CREATURE, attacking: "chosen player" }), having("menace"))),
];
