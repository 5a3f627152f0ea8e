/** Single cards whose size or abilities come and go with the board. */

import {
  type Ability,
  type Amount,
  BASIC_LAND_TYPES,
  type Change,
  COLORS,
  type Color,
  type Condition,
  type Filter,
  type Ref,
} from "../../../../cards/index.ts";
import {
  activated,
  asItEnters,
  atLeast,
  CREATURE,
  count,
  gain,
  HITS_PLAYER,
  keyword,
  onSelf,
  SACRIFICE_SELF,
  SELF,
  selfIs,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum, times } from "../../../terms/amounts.ts";
import { both, compare, either, happened, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { rule } from "../../changes/subject.ts";
import { colorCounts } from "../../conditions/census.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { countersOn, dealing, inHand, isAmong, playersWhere } from "./short-effects.ts";
import { controllerOf, exists, inGraveyard, statOf } from "./shorthand.ts";
import {
  first,
  having,
  howMany,
  OTHERS_OF_YOURS,
  plusBoth,
  protectionFrom,
  ruleWhile,
  sized,
  standing,
  thereIs,
  whileSo,
  youControl,
} from "./standing.ts";

const LONE_CREATURE = compare(howMany(YOUR_CREATURE), "=", 1);
const AURAS_ON_IT = howMany({ subtypes: ["Aura"], attachedTo: "self" });
const YOURS_TO_COMMAND = matches("attached", { controller: "you" });
const OVER_START = sum(statOf("life", "you"), negative(statOf("starting life", "you")));
const HALF_DEAD = playersWhere(
  "each opponent",
  compare(times(2, statOf("life", "each")), "<", statOf("starting life", "each")),
);
const RIVALS_NONTOKENS: Filter = { controller: "chosen player", ...not({ kind: "token" }) };
const OF_CHOSEN_COLOR = howMany({ ...RIVALS_NONTOKENS, kind: "permanent", chosen: "color" });
const ifSo = (condition: Condition): Amount => ({ amount: "if", condition, then: 1, otherwise: 0 });
/** Just one color is on as many of the chosen player's permanents as the chosen color is. */
const CHOSEN_COLOR_LEADS = compare(
  sum(...colorCounts(RIVALS_NONTOKENS).map((many) => ifSo(atLeast(many, OF_CHOSEN_COLOR)))),
  "=",
  1,
);
const colored = (color: Color): Filter => ({ colors: [color], implied: "colors" });

function boostOrElse(condition: Condition, better: Change, usual: Change): Ability[] {
  return [whileSo(condition, "attached", better), whileSo(negated(condition), "attached", usual)];
}

function protectedFromYourColors(affects: Ref, spares?: "this Aura"): Ability[] {
  return COLORS.map((color) =>
    whileSo(
      thereIs({ ...colored(color), kind: "permanent", controller: "you" }),
      affects,
      gain({ ...keyword("protection"), filter: colored(color), spares }),
    ),
  );
}

export const CONDITIONAL_CARDS: readonly WrittenOut[] = [
  means(
    "Call to Arms",
    "1gelpnk",
    asItEnters([
      first({ do: "choose", choice: "color" }, { do: "choose", choice: "player", players: "each opponent" }),
    ]),
  ),
  means("Call to Arms", "1y3ksb9", whileSo(CHOSEN_COLOR_LEADS, all({ ...CREATURE, colors: ["W"] }), plusBoth(1))),
  means("Call to Arms", "0oybwxe", {
    kind: "triggered",
    trigger: { state: negated(CHOSEN_COLOR_LEADS) },
    effects: [SACRIFICE_SELF],
  }),
  means(
    "Heroic Defiance",
    "0vsc6xr",
    whileSo(
      negated(
        either(
          colorCounts({}).map((many, at) =>
            both(
              matches("attached", colored(COLORS[at] ?? "W")),
              atLeast(many, { amount: "greatest", of: colorCounts({}) }),
            ),
          ),
        ),
      ),
      "attached",
      plusBoth(3),
    ),
  ),
  means(
    "Sliver Legion",
    "0z75zr5",
    standing(all({ ...CREATURE, subtypes: ["Sliver"] }), plusBoth(sum(howMany({ subtypes: ["Sliver"] }), -1))),
  ),
  means(
    "Face of Divinity",
    "0hgeh0h",
    whileSo(
      thereIs({ subtypes: ["Aura"], other: true, attachedTo: "attached" }),
      "attached",
      having("first strike", "lifelink"),
    ),
  ),
  means(
    "Dog Umbra",
    "146v9uo",
    whileSo(negated(YOURS_TO_COMMAND), "attached", rule({ rule: "can't attack" }), rule({ rule: "can't block" })),
    whileSo(YOURS_TO_COMMAND, "self", having("umbra armor")),
  ),
  means("Mishra's Domination", "197hmqq", ...boostOrElse(YOURS_TO_COMMAND, plusBoth(2), rule({ rule: "can't block" }))),
  means(
    "Relic Axe",
    "06wwf40",
    ...boostOrElse(matches("attached", { subtypes: ["Warrior"] }), plusBoth(2, 1), plusBoth(1)),
  ),
  means(
    "Mind Carver",
    "0vfbzkl",
    ...boostOrElse(
      { test: "some", of: "each opponent", condition: atLeast(howMany(inGraveyard("each")), 8) },
      plusBoth(3, 1),
      plusBoth(1, 0),
    ),
  ),
  means(
    "So Tiny",
    "0ejhzyl",
    ...boostOrElse(atLeast(howMany(inGraveyard(controllerOf("attached"))), 7), plusBoth(-6, 0), plusBoth(-2, 0)),
  ),
  means("Homarid", "0dpm839", whileSo(compare(countersOn("self", "tide"), "=", 1), "self", plusBoth(-1))),
  means("Homarid", "028ge5s", whileSo(compare(countersOn("self", "tide"), "=", 3), "self", plusBoth(1))),
  does("Homarid", "17mgbr4", [{ do: "remove counters", on: "self", counter: "tide", amount: "all" }]),
  means(
    "Karsus Depthguard",
    "1hjle9m",
    ruleWhile(atLeast(statOf("power", "self"), 5), "self", { rule: "attacks despite defender" }),
  ),
  means(
    "Deadly Wanderings",
    "0h76x81",
    whileSo(LONE_CREATURE, all(YOUR_CREATURE), plusBoth(2, 0), having("deathtouch", "lifelink")),
  ),
  means(
    "Homicidal Seclusion",
    "1hraho5",
    whileSo(LONE_CREATURE, all(YOUR_CREATURE), plusBoth(3, 1), having("lifelink")),
  ),
  means(
    "Rampaging Cyclops",
    "1uv9pdp",
    whileSo(atLeast(howMany({ ...CREATURE, blocking: "self" }), 2), "self", plusBoth(-2, 0)),
  ),
  means(
    "War Historian",
    "1ky9kxs",
    whileSo(
      happened({ event: "attack", object: SELF, source: { types: ["battle"] } }),
      "self",
      having("indestructible"),
    ),
  ),
  means(
    "Bloodfire Enforcers",
    "0it8vbz",
    whileSo(
      both(thereIs(inGraveyard("you", { types: ["instant"] })), thereIs(inGraveyard("you", { types: ["sorcery"] }))),
      "self",
      having("first strike", "trample"),
    ),
  ),
  means(
    "Common Cause",
    "0vkp0f1",
    whileSo(
      compare(
        { amount: "most alike", quality: "color", among: all({ ...CREATURE, ...not({ types: ["artifact"] }) }) },
        "=",
        howMany({ ...CREATURE, ...not({ types: ["artifact"] }) }),
      ),
      all({ ...CREATURE, ...not({ types: ["artifact"] }) }),
      plusBoth(2),
    ),
  ),
  means("Timber Paladin", "1hh6i98", whileSo(compare(AURAS_ON_IT, "=", 1), "self", sized(3))),
  means("Timber Paladin", "0o71wac", whileSo(compare(AURAS_ON_IT, "=", 2), "self", sized(5), having("vigilance"))),
  means(
    "Timber Paladin",
    "1xu9uc3",
    whileSo(atLeast(AURAS_ON_IT, 3), "self", sized(10), having("vigilance", "trample")),
  ),
  means(
    "Archon of the Wild Rose",
    "1725m2x",
    standing(
      all({ ...OTHERS_OF_YOURS, is: { ref: "host", of: all({ subtypes: ["Aura"], controller: "you" }) } }),
      sized(4),
      having("flying"),
    ),
  ),
  means(
    "Tenacious Hunter",
    "0ivkh3x",
    whileSo(thereIs({ ...CREATURE, counter: "-1/-1" }), "self", having("vigilance", "deathtouch")),
  ),
  means(
    "Champion's Drake",
    "1tz74rm",
    whileSo(
      { test: "some", of: all(YOUR_CREATURE), condition: atLeast(countersOn("each", "level"), 3) },
      "self",
      plusBoth(3),
    ),
  ),
  means(
    "Hellkite Hatchling",
    "0kc0y5i",
    whileSo(atLeast(count({ ref: "used for", keyword: "devour" }), 1), "self", having("flying", "trample")),
  ),
  means(
    "Sigardian Paladin",
    "0rujd8x",
    whileSo(
      happened({ event: "add counters", counter: "+1/+1", object: CREATURE, by: "you" }),
      "self",
      having("trample", "lifelink"),
    ),
  ),
  means(
    "Multiclass Baldric",
    "13xdzqk",
    ...(
      [
        ["Cleric", "lifelink"],
        ["Rogue", "deathtouch"],
        ["Warrior", "haste"],
        ["Wizard", "flying"],
      ] as const
    ).map(([type, name]) => whileSo(youControl(type), "attached", having(name))),
  ),
  means(
    "Tribal Golem",
    "0l38ytz",
    ...(
      [
        ["Beast", "trample"],
        ["Goblin", "haste"],
        ["Soldier", "first strike"],
        ["Wizard", "flying"],
      ] as const
    ).map(([type, name]) => whileSo(youControl(type), "self", having(name))),
    whileSo(
      youControl("Zombie"),
      "self",
      gain(activated({ mana: "{B}" }, { effects: [{ do: "regenerate", what: "self" }] })),
    ),
  ),
  means(
    "Tek",
    "1l5jjwt",
    ...(
      [
        ["Plains", plusBoth(0, 2)],
        ["Island", having("flying")],
        ["Swamp", plusBoth(2, 0)],
        ["Mountain", having("first strike")],
        ["Forest", having("trample")],
      ] as const
    ).map(([type, change]) => whileSo(youControl(type), "self", change)),
  ),
  means(
    "Scion of Draco",
    "09vv87o",
    ...(
      [
        ["W", "vigilance"],
        ["U", "hexproof"],
        ["B", "lifelink"],
        ["R", "first strike"],
        ["G", "trample"],
      ] as const
    ).map(([color, name]) => standing(all({ ...YOUR_CREATURE, colors: [color] }), having(name))),
  ),
  means(
    "Magnigoth Treefolk",
    "0t3fojq",
    ...[...BASIC_LAND_TYPES.keys()].map((type) => {
      const filter: Filter = { subtypes: [type], implied: "subtypes" };
      return whileSo(thereIs({ ...filter, controller: "you" }), "self", gain({ ...keyword("landwalk"), filter }));
    }),
  ),
  means("Empty-Shrine Kannushi", "1u5ncut", ...protectedFromYourColors("self")),
  means("Pledge of Loyalty", "0tqkh9z", ...protectedFromYourColors("attached", "this Aura")),
  means(
    "Earnest Fellowship",
    "0rbny4k",
    ...COLORS.map((color) => standing(all({ ...CREATURE, ...colored(color) }), protectionFrom(colored(color)))),
  ),
  means(
    "Lord of the Nazgûl",
    "1hc50rz",
    standing(all({ subtypes: ["Wraith"], controller: "you" }), protectionFrom({ mark: "Ring-bearer" })),
  ),
  means(
    "Kitsune Riftwalker",
    "1oaehob",
    ...["Spirit", "Arcane"].map((type) => ({ ...keyword("protection"), filter: { subtypes: [type] } })),
  ),
  means(
    "Elenda, Saint of Dusk",
    "0gl9h8m",
    whileSo(atLeast(OVER_START, 1), "self", plusBoth(1), having("menace")),
    whileSo(atLeast(OVER_START, 10), "self", plusBoth(5)),
  ),
  means("Anya, Merciless Angel", "1orijdp", standing("self", plusBoth(times(3, count(HALF_DEAD))))),
  means("Anya, Merciless Angel", "0k1uqid", whileSo(exists(HALF_DEAD), "self", having("indestructible"))),
  means(
    "Adamaro, First to Desire",
    "1c05cby",
    onSelf([sized({ amount: "greatest for one", of: "each opponent", value: count(inHand("each")) })], {
      defining: true,
    }),
  ),
  means(
    "On Wings of Gold",
    "1d18xw9",
    standing(
      all({ ...YOUR_CREATURE, ...anyOf([{ subtypes: ["Zombie"] }, { kind: "token" }]) }),
      plusBoth(1),
      having("flying"),
    ),
  ),
  means(
    "Shield of Kaldra",
    "0hlnt8t",
    standing(
      all({
        subtypes: ["Equipment"],
        ...anyOf(["Sword", "Shield", "Helm"].map((piece) => ({ name: `${piece} of Kaldra` }))),
      }),
      having("indestructible"),
    ),
  ),
  means("Domineer", "1dzuxlo", standing("attached", { change: "control", by: "you" })),
  means(
    "Frost Fair Lure Fish",
    "02d6fyg",
    standing(
      all({ subtypes: ["Fish"], controller: "you" }),
      having("haste"),
      rule({ rule: "can't be blocked", by: { subtypes: ["Human"] } }),
    ),
  ),
  means(
    "Kosei, Penitent Warlord",
    "0nhmas3",
    whileSo(
      selfIs({ status: ["enchanted", "equipped"], counter: "any" }),
      "self",
      gain(
        when({ ...HITS_PLAYER, player: "each opponent" }, [
          { do: "draw", count: "event amount" },
          dealing("event amount", playersWhere("each opponent", negated(isAmong("each", "event player")))),
        ]),
      ),
    ),
  ),
  means(
    "Ardent Recruit",
    "1boa05y",
    whileSo(atLeast(howMany({ types: ["artifact"], controller: "you" }), 3), "self", plusBoth(2)),
  ),
  means(
    "Spire Serpent",
    "07q2nby",
    whileSo(
      atLeast(howMany({ types: ["artifact"], controller: "you" }), 3),
      "self",
      plusBoth(2),
      rule({ rule: "attacks despite defender" }),
    ),
  ),
];
