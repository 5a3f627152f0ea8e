/** "Target creature", "up to two other target creatures", "any target". */

import type { Filter, Ref, TargetSpec } from "../../../cards/index.ts";
import { notBefore } from "../../parser/boundaries.ts";
import { flag, implied, map, node, oneOf, type Parser, phrase, table, use, words } from "../../parser/combinators.ts";
import { all, anyOf, isListable, merge, not } from "../../terms/filters.ts";
import type { Thing } from "../../tree/meanings.ts";
import { framed, sameAmount } from "../nodes.ts";
import { stat, total } from "./comparisons.ts";
import { number, numberOrX } from "./numbers.ts";
import { pointer } from "./pronouns.ts";
import { playersWho } from "./such-players.ts";
import { subtype } from "./type-words.ts";
import { zone } from "./zones.ts";

type Count = Pick<TargetSpec, "count" | "min">;

const targetCount = oneOf<Count>(
  phrase`up to ${numberOrX}`((count) => (count === 1 ? { min: 0 } : { count, min: 0 })),
  phrase`up to ${sameAmount("that many")}`((many) =>
    many === "event amount" ? { count: "event amount", min: 0 } : undefined,
  ),
  table<Count>({
    "any number of": { count: "any" },
    "one or two": { count: 2, min: 1 },
    "one, two, or three": { count: 3, min: 1 },
    "one or more": { count: "any", min: 1 },
  }),
  map(numberOrX, (count) => (count === 1 ? {} : { count })),
);

/** 115.4. */
const DAMAGEABLE = anyOf([{ types: ["creature"] }, { types: ["planeswalker"] }, { types: ["battle"] }]);
export const SUSPENDED: Filter = { kind: "card", zone: "exile", keywords: ["suspend"], counter: "time" };
const ANYTHING: TargetSpec = { objects: DAMAGEABLE, players: "each player" };

const playerNoun = table<Ref>({ "player(s)": "each player", "opponent(s)": "each opponent" });
const listable = map(use("description"), (found) => (isListable(found.filter) ? found : undefined));

const restricted = table<TargetSpec>({
  "from a single graveyard": { group: "same owner", objects: { zone: "graveyard" } },
  "with different names": { group: "different names" },
  "with equal toughness": { group: "same toughness" },
  "that share a card type": { group: "a shared card type" },
  "with different mana values": { group: "different mana values" },
  "controlled by the same player": { group: "same controller" },
  "controlled by different players|with different controllers": { group: "different controllers" },
});

const candidates = oneOf<TargetSpec>(
  map(listable, ({ filter }) => ({ objects: filter })),
  map(playerNoun, (players) => ({ players })),
  phrase`${playerNoun} (or|and/or) ${listable}`((players, { filter }) => ({ objects: filter, players })),
  phrase`${listable} [,] (or|and/or) ${playerNoun}`(({ filter }, players) => ({ objects: filter, players })),
  phrase`${use("description")} with total power ${number} or less from your graveyard`(({ filter }, totalPower) => ({
    objects: merge(filter, { zone: "graveyard", owner: "you" }),
    totalPower,
  })),
  phrase`${use("description")} ${total} from ${zone}`(({ filter }, { stat, op, to }, where) =>
    stat === "mana value" && op === "<=" ? { objects: merge(filter, where), totalManaValue: to } : undefined,
  ),
  // 702.62b.
  phrase`${listable} or suspended card`(({ filter }) => ({
    objects: anyOf([merge(filter, { zone: "battlefield" }), SUSPENDED]),
  })),
  map(playersWho, (players) => ({ players })),
  phrase`${playerNoun} , ${listable} , or ${listable}`((players, first, second) => ({
    objects: anyOf([first.filter, second.filter]),
    players,
  })),
  phrase`${listable} with the ${table({ greatest: "greatest", lowest: "least" })} ${stat} ${notBefore("among")}`(
    ({ filter }, take, stat) => ({
      objects: merge(filter, {
        compare: [{ stat, op: "=", to: { amount: "stat", stat, of: all(filter), take } }],
      }),
    }),
  ),
  phrase`creatures from the battlefield and/or creature cards from graveyards`(() => ({
    objects: { types: ["creature"], zone: ["battlefield", "graveyard"] },
  })),
  phrase`${use("description")} ${restricted}`(({ filter }, spec) => {
    const objects = merge(filter, spec.objects);
    return isListable(objects) ? { ...spec, objects } : undefined;
  }),
);

const anyTarget = table({ target: ANYTHING });
const [FIRST, ANOTHER] = [implied(false), implied(true)];

/** How many targets there are, whether they are "other" ones, and what each may be. */
function several(noun: Parser<TargetSpec>): Parser<Thing> {
  const counted = (words: Parser<unknown>): Parser<TargetSpec> =>
    phrase`${targetCount} ${words} ${noun}`((count, _, spec) => ({ ...spec, ...count }));
  return oneOf(asking(counted(words("other")), ANOTHER), asking(counted(words("")), FIRST));
}

export function asking(wanted: Parser<TargetSpec>, isAnother: Parser<boolean> = FIRST): Parser<Thing> {
  return node`${wanted} ${isAnother}`((spec, another) => ({ is: "target", spec, another }));
}

const named = framed(
  "one choice",
  phrase`target ${candidates}`((spec) => spec),
);

const picker = oneOf<Ref | "chance">(
  table({ "chosen at random": "chance", "of defending player's choice": "defending player" }),
  phrase`of ${pointer("their", { form: "that player" })} choice`(({ ref }) => ref),
);

export const target: Parser<Thing> = oneOf(
  asking(named),
  asking(
    phrase`${oneOf(named, table({ "any target": ANYTHING }))} of an opponent's choice`(
      (spec): TargetSpec => ({ ...spec, byOpponent: true }),
    ),
  ),
  asking(
    phrase`${oneOf(named, table({ "any target": ANYTHING }))} ${picker}`(
      (spec, pickedBy): TargetSpec => ({ ...spec, pickedBy }),
    ),
  ),
  asking(
    phrase`(another|a second|a third) ${named}`((spec) => spec),
    ANOTHER,
  ),
  several(named),
  node`any ${flag("other")} ${anyTarget}`((another, spec) => ({ is: "target", spec, another })),
  asking(
    phrase`any target that isn't (a|an) ${subtype}`((name) => ({
      ...ANYTHING,
      objects: merge(DAMAGEABLE, not({ subtypes: [name] })),
    })),
  ),
  asking(table({ "(another|a third) target": ANYTHING }), ANOTHER),
  several(table({ "target(s)": ANYTHING })),
);
