/** Single cards about casting, copying and resolving spells and abilities. */

import type { Condition, Effect, EventPattern, Filter, Modification, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  atNext,
  CREATURE,
  count,
  DRAW,
  ENTERS,
  gain,
  keyword,
  may,
  one,
  TARGET,
  when,
} from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { both, compare, either, matches, negated } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { copyingNext } from "../../verbs/stack.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  ANY_TARGET,
  copyOf,
  dealing,
  isAmong,
  KICKED,
  lastingChange,
  pickOf,
  playersWhere,
  reflexively,
} from "./short-effects.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  allOf,
  anyNumber,
  castFree,
  exists,
  INSTANT_OR_SORCERY,
  manaValueAtMost,
  onlyIf,
  put,
  ruleFor,
  statOf,
  those,
  topOf,
} from "./shorthand.ts";

const COPY_IT: Effect = { do: "copy", what: "event object", newTargets: true };
const OTHER_PLAYERS = playersWhere("each player", negated(isAmong("each", "event player")));
const CHEAP_SPELL: Filter = { ...INSTANT_OR_SORCERY, ...manaValueAtMost(2) };
const ONLY_AT_SELF: Filter = { targeting: "self", status: ["single target"] };
const TARGETED_PERMANENTS = all({
  is: { ref: "targets", of: "event object" },
  kind: "permanent",
  controller: "you",
  other: true,
});
const yourSpells = (filter: Filter): Ref => all({ ...filter, kind: "spell", controller: "you" });

/** The spell that is the event's object goes to exile if it would go to a graveyard by resolving. */
function exiledAsItResolves(object: Filter, then: Effects, optional?: true): Effects {
  const on: EventPattern = {
    event: "move",
    from: "stack",
    to: "graveyard",
    how: "resolve",
    object: { ...object, is: saved("spell") },
  };
  const mods: Modification[] = [
    { mod: "zone", to: "exile" },
    ...(then.length > 0 ? [{ mod: "then", effects: then } as const] : []),
  ];
  return [
    { do: "select", what: "event object", as: "spell" },
    { do: "replace", replacement: { on, optional, with: mods }, until: "forever", once: true },
  ];
}

function isFirst(object: Filter): Condition {
  return both(
    matches("event object", object),
    compare({ amount: "history", of: { event: "cast", player: "you", object }, beforeEvent: true }, "=", 0),
  );
}

export const SPELL_CARDS: readonly WrittenOut[] = [
  does(
    "Fork",
    "168reff",
    [{ do: "copy", what: TARGET, except: [{ change: "set colors", colors: ["R"] }], newTargets: true }],
    { objects: { kind: "spell", ...INSTANT_OR_SORCERY } },
  ),
  means(
    "Alania, Divergent Storm",
    "15uy98e",
    when(
      { event: "cast", player: "you" },
      [{ do: "may", effects: [{ do: "draw", who: TARGET, count: 1 }], then: [COPY_IT] }],
      {
        targets: [{ players: "each opponent" }],
        if: either([
          isFirst({ types: ["instant"] }),
          isFirst({ types: ["sorcery"] }),
          isFirst({ subtypes: ["Otter"], other: true }),
        ]),
      },
    ),
  ),
  does(
    "Feather, the Redeemed",
    "13gt43h",
    exiledAsItResolves({ owner: "you" }, [atNext("end", put(all({ is: "event object", zone: "exile" }), "hand"))]),
  ),
  does(
    "Lilah, Undefeated Slickshot",
    "02q5yvz",
    exiledAsItResolves({ owner: "you" }, [
      { do: "mark", what: all({ is: "event object", zone: "exile" }), mark: "plotted" },
    ]),
  ),
  does(
    "Gandalf of the Secret Fire",
    "16ocsph",
    exiledAsItResolves({ owner: "you" }, [
      addCounters(all({ is: "event object", zone: "exile" }), 3, "time"),
      lastingChange(
        all({ is: "event object", zone: "exile", ...not({ keywords: ["suspend"] }) }),
        "forever",
        gain(keyword("suspend")),
      ),
    ]),
  ),
  does("Forger's Foundry", "14u8d3d", [
    {
      do: "add mana",
      mana: { mana: "listed", options: [["U"]] },
      rider: {
        spell: { kind: "spell", ...INSTANT_OR_SORCERY, ...manaValueAtMost(3) },
        effects: exiledAsItResolves({}, [], true),
        triggers: true,
      },
    },
  ]),
  does("Sea Gate Stormcaller", "1u6f9ur", [
    onlyIf(
      KICKED,
      [copyingNext(CHEAP_SPELL, { newTargets: true, times: 2 })],
      [copyingNext(CHEAP_SPELL, { newTargets: true })],
    ),
  ]),
  does(
    "Smoldering Stagecoach",
    "0d94wvx",
    (["instant", "sorcery"] as const).map((type) => ({
      do: "apply",
      to: yourSpells({ types: [type] }),
      changes: [gain(keyword("cascade"))],
      until: "end of turn",
      next: true,
    })),
  ),
  does("Boltbender", "0w0ze7t", [
    { do: "retarget", what: anyNumber(all({ zone: "stack", compare: [{ stat: "targets", op: ">=", to: 1 }] })) },
  ]),
  does("Gandalf, Westward Voyager", "1sln40b", [
    { do: "reveal", who: "each opponent", what: topOf("actor"), as: "shown" },
    onlyIf(
      exists(those("shown", { shares: { quality: "card type", with: "event object" } })),
      [COPY_IT, { do: "draw", who: "each opponent", count: 1 }],
      [DRAW],
    ),
  ]),
  does(
    "Green Slime",
    "1mk7o3z",
    [
      { do: "counter", what: TARGET, as: "countered" },
      { do: "destroy", what: all({ is: { ref: "source", of: saved("countered") }, kind: "permanent" }) },
    ],
    { objects: { kind: "ability", source: ARTIFACT_OR_ENCHANTMENT } },
  ),
  means(
    "Orvar, the All-Form",
    "15qkk43",
    when(
      { event: "cast", player: "you", object: INSTANT_OR_SORCERY },
      [{ do: "create", token: copyOf(pickOf(TARGETED_PERMANENTS)) }],
      { if: exists(TARGETED_PERMANENTS) },
    ),
  ),
  does("Shiko and Narset, Unified", "1i0ouo2", [
    onlyIf(matches("event object", { targeting: allOf(all({ kind: "permanent" }), "each player") }), [
      { ...COPY_IT, as: "copy" },
    ]),
    onlyIf(negated(exists(saved("copy"))), [DRAW]),
  ]),
  means(
    "Captured by the Consulate",
    "0tw9r7j",
    when({ event: "cast", player: "each opponent" }, [{ do: "retarget", what: "event object", to: "attached" }], {
      if: matches("event object", { compare: [{ stat: "targets", op: "=", to: 1 }] }),
    }),
  ),
  means(
    "Ertha Jo, Frontier Mentor",
    "1yxctdv",
    when({ event: "activate", player: "you", source: { targeting: allOf(all(CREATURE), "each player") } }, [
      { ...COPY_IT, what: "event source" },
    ]),
  ),
  means("Bill Potts", "034we5r", {
    kind: "triggered",
    trigger: {
      on: [
        { event: "cast", player: "you", object: { ...INSTANT_OR_SORCERY, ...ONLY_AT_SELF } },
        { event: "activate", player: "you", source: ONLY_AT_SELF },
      ],
    },
    effects: [onlyIf(exists("event source"), [{ ...COPY_IT, what: "event source" }], [COPY_IT])],
    oncePerTurn: true,
  }),
  means(
    "Spellweaver Helix",
    "1niofn4",
    when(
      { event: "cast", player: "each player", object: { kind: "card" } },
      [
        {
          do: "may",
          effects: [
            {
              do: "copy",
              what: pickOf(
                playersWhere(
                  "exiled with self",
                  exists(
                    all({
                      is: "exiled with self",
                      ...not({ is: "each" }),
                      shares: { quality: "name", with: "event object" },
                    }),
                  ),
                ),
              ),
              as: "copy",
            },
          ],
          then: [castFree(saved("copy"))],
        },
      ],
      { if: matches("event object", { shares: { quality: "name", with: "exiled with self" } }) },
    ),
  ),
  does("Breeches, the Blastmaker", "1n9dnxx", [
    {
      do: "may",
      effects: [{ do: "sacrifice", what: one({ types: ["artifact"], controller: "you" }) }],
      then: [
        {
          do: "flip",
          then: [reflexively([COPY_IT])],
          otherwise: [reflexively([dealing(statOf("mana value", "event object"), TARGET)], ANY_TARGET)],
        },
      ],
    },
  ]),
  does("Hive Mind", "19jfo0k", [{ ...COPY_IT, who: OTHER_PLAYERS }]),
  does("Curse of Echoes", "0378i06", [{ do: "may", who: OTHER_PLAYERS, effects: [{ ...COPY_IT, who: "actor" }] }]),
  does(
    "Tempt with Mayhem",
    "16t802k",
    [
      { do: "may", who: "each opponent", effects: [{ ...COPY_IT, what: TARGET, who: "actor" }], as: "tempted" },
      { ...COPY_IT, what: TARGET, times: sum(1, count(saved("tempted"))) },
    ],
    { objects: { kind: "spell", ...INSTANT_OR_SORCERY } },
  ),
  does("Medomai's Prophecy", "0wbdt90", [
    {
      do: "delay",
      trigger: { on: [{ event: "cast", player: "you", object: { chosen: "name" }, nth: 1 }] },
      body: { effects: [{ do: "draw", count: 2 }] },
      until: "end of turn",
    },
  ]),
  does("Cherished Hatchling", "04r77qq", [
    ruleFor(yourSpells({ subtypes: ["Dinosaur"] }), { rule: "as though flash" }, "end of turn"),
    {
      do: "delay",
      trigger: { on: [{ event: "cast", player: "you", object: { subtypes: ["Dinosaur"] } }] },
      body: {
        effects: [
          lastingChange(
            "event object",
            "forever",
            gain(
              when(ENTERS, [may({ do: "fight", what: "self", with: TARGET })], {
                targets: [{ objects: { ...CREATURE, other: true } }],
              }),
            ),
          ),
        ],
      },
      until: "end of turn",
      repeats: true,
    },
  ]),
  does("Brain Gorgers", "1vic4le", [
    {
      do: "in turn",
      effects: [
        {
          do: "may",
          who: "actor",
          effects: [{ do: "sacrifice", who: "actor", what: one({ ...CREATURE, controller: "actor" }) }],
          then: [{ do: "counter", what: "self" }],
        },
      ],
    },
  ]),
];
