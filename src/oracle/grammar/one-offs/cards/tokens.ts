/** Single cards that make tokens or copies. */

import type { Amount, Effect, Filter, Stat } from "../../../../cards/index.ts";
import { BASIC_LAND_TYPES } from "../../../../cards/index.ts";
import {
  BLANK_FACE,
  CREATURE,
  keyword,
  may,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { compare, DIES, matches, negated } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { always } from "../../abilities/static.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  controllerOf,
  exists,
  IS_MONARCH,
  onlyIf,
  put,
  statOf,
  those,
  tokenOf,
  upTo,
} from "./shorthand.ts";

const SPIRIT = tokenOf(1, "W", ["Spirit"], { abilities: [keyword("flying")] });
const halfOf = (stat: Stat): Amount => ({ amount: "half", of: statOf(stat, TARGET), round: "up" });
const DELINAS_COPY: Effect = {
  do: "create",
  tapped: true,
  attacking: true,
  token: {
    token: "copy",
    of: TARGET,
    except: [
      { change: "remove types", supertypes: ["legendary"] },
      { change: "gain", abilities: [when({ event: "step", step: "end of combat" }, [put("self", "exile")])] },
    ],
  },
};
const WITH_X: Filter = { status: ["X in cost"] };

export const TOKEN_CARDS: readonly WrittenOut[] = [
  does(
    "Saw in Half",
    "11az7d1",
    [
      { do: "destroy", what: TARGET, as: "sawn" },
      onlyIf(exists(those("sawn", { zone: "graveyard" })), [
        {
          do: "create",
          who: controllerOf(TARGET),
          count: 2,
          token: {
            token: "copy",
            of: TARGET,
            except: [{ change: "set stats", power: halfOf("power"), toughness: halfOf("toughness") }],
          },
        },
      ]),
    ],
    { objects: CREATURE },
  ),
  does("Springheart Nantuko", "088dl8v", [
    onlyIf(matches("attached", YOUR_CREATURE), [
      {
        do: "pay",
        cost: { mana: "{1}{G}" },
        then: [{ do: "create", token: { token: "copy", of: "attached" }, as: "twin" }],
      },
    ]),
    onlyIf(negated(exists(saved("twin"))), [{ do: "create", token: tokenOf(1, "G", ["Insect"]) }]),
  ]),
  does("Andúril, Flame of the West", "1tizjub", [
    onlyIf(
      matches("event object", { supertypes: ["legendary"] }),
      [{ do: "create", token: SPIRIT, count: 2, tapped: true, attacking: true }],
      [{ do: "create", token: SPIRIT, count: 2, tapped: true }],
    ),
  ]),
  does("The Skullspore Nexus", "0j1hqht", [
    {
      do: "create",
      token: {
        ...tokenOf(0, "G", ["Fungus", "Dinosaur"]),
        except: [
          { change: "set stats", power: statOf("power", "event object"), toughness: statOf("power", "event object") },
        ],
      },
    },
  ]),
  does("There and Back Again", "1uorppc", [
    {
      do: "create",
      token: tokenOf(6, "R", ["Dragon"], {
        name: "Smaug",
        supertypes: ["legendary"],
        abilities: [
          keyword("flying"),
          keyword("haste"),
          when({ ...DIES, object: { is: "self" } }, [
            { do: "create", token: { token: "predefined", name: "Treasure" }, count: 14 },
          ]),
        ],
      }),
    },
  ]),
  does("Overlord of the Hauntwoods", "0l5t2f9", [
    {
      do: "create",
      tapped: true,
      token: {
        token: "described",
        face: {
          ...BLANK_FACE,
          name: "Everywhere",
          types: ["land"],
          subtypes: [...BASIC_LAND_TYPES.keys()],
          implied: "subtypes",
        },
      },
    },
  ]),
  does("Brudiclad, Telchor Engineer", "1or9pvp", [
    { do: "create", token: tokenOf(1, "U", ["Phyrexian", "Myr"], { power: 2, types: ["artifact", "creature"] }) },
    { do: "select", what: upTo(1, all({ kind: "token", controller: "you" })), as: "model" },
    onlyIf(exists(saved("model")), [
      {
        do: "apply",
        to: all({ kind: "token", controller: "you", ...not({ is: saved("model") }) }),
        changes: [{ change: "copy", of: saved("model") }],
        until: "forever",
      },
    ]),
  ]),
  does(
    "Court of Vantress",
    "0og5sl5",
    [
      onlyIf(exists(TARGET), [
        onlyIf(
          IS_MONARCH,
          [may({ do: "create", token: { token: "copy", of: TARGET } })],
          [
            may({
              do: "apply",
              to: "self",
              changes: [{ change: "copy", of: TARGET, except: [{ change: "keep ability" }] }],
              until: "forever",
            }),
          ],
        ),
      ]),
    ],
    { objects: { ...ARTIFACT_OR_ENCHANTMENT, other: true }, min: 0 },
  ),
  // 706.3c.
  does(
    "Delina, Wild Mage",
    "12q4c1m",
    [
      {
        do: "process",
        effects: [
          {
            do: "roll",
            sides: 20,
            table: [
              { from: 1, to: 14, effects: [DELINAS_COPY] },
              { from: 15, to: 20, effects: [DELINAS_COPY, may({ do: "again" })] },
            ],
          },
        ],
      },
    ],
    { objects: YOUR_CREATURE },
  ),
  means("Twinning Staff", "0x2f88s", always("you", { rule: "extra copy" })),
  // The number of creatures is announced with the spell, just as an X would be.
  means(
    "Plumb the Forbidden",
    "1k4e4bx",
    {
      kind: "extra cost",
      cost: { actions: [{ do: "sacrifice", what: { ref: "chosen", from: all(YOUR_CREATURE), count: "X" } }] },
    },
    {
      kind: "triggered",
      trigger: { on: [{ event: "cast", object: { is: "self" } }], while: compare("X", ">=", 1) },
      effects: [{ do: "copy", what: "self", times: "X" }],
    },
  ),
  does("Magus Lucea Kane", "1lan706", [
    { do: "add mana", mana: { mana: "listed", options: [["C", "C"]] } },
    {
      do: "delay",
      until: "end of turn",
      trigger: {
        on: [
          { event: "cast", player: "you", object: WITH_X },
          { event: "activate", player: "you", source: WITH_X },
        ],
      },
      body: {
        effects: [
          onlyIf(
            exists("event source"),
            [{ do: "copy", what: "event source", newTargets: true }],
            [{ do: "copy", what: "event object", newTargets: true }],
          ),
        ],
      },
    },
  ]),
];
