/** What single cards do with the result of a vote. */

import type { Amount, Ref } from "../../../cards/index.ts";
import { oneOf, type Parser, table } from "../../parser/combinators.ts";
import { compare } from "../../terms/conditions.ts";
import { all } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import type { Effects } from "../../tree/meanings.ts";
import { oneOff } from "./one-off.ts";

const votesFor = (word: string): Amount => ({ amount: "count", of: { ref: "voters", word } });
const RECEIVED: Amount = { amount: "votes", for: "each" };
const HAND: Ref = all({ kind: "card", zone: "hand", owner: "you" });

function reading(lines: Readonly<Record<string, string>>, pattern: string, effects: Effects): Parser<Effects> {
  return oneOff(lines, table<Effects>({ [pattern]: effects }));
}

export const ONE_OFF_VOTES: Parser<Effects> = oneOf<Effects>(
  reading({ "Círdan the Shipwright": "0g6w0pb" }, "each player draws a card for each vote they received", [
    { do: "draw", who: "each player", count: { amount: "votes", for: "actor" } },
  ]),
  reading({ "Custodi Squire": "1y0tqdv" }, "return each card with the most votes or tied for most votes to your hand", [
    { do: "move", what: "with most votes", to: "hand" },
  ]),
  reading({ "Illusion of Choice": "0q5fmyu" }, "you choose how each player votes this turn", [
    { do: "apply", to: "you", changes: [{ change: "rule", rule: "chooses votes" }], until: "end of turn" },
  ]),
  reading(
    { "Truth or Consequences": "1gc7bkx" },
    "choose an opponent at random . ~ deals 3 damage to that player for each consequences vote",
    [
      { do: "select", what: { ref: "chosen", from: "each opponent", count: 1, random: true }, as: "victim" },
      { do: "damage", to: saved("victim"), amount: { amount: "product", of: [3, votesFor("consequences")] } },
    ],
  ),
  reading(
    { "Mob Verdict": "0fqe6c5" },
    "for each vote an opponent received , ~ deals 2 damage to that player and each creature that player controls",
    [
      {
        do: "for each",
        of: "each opponent",
        effects: [
          {
            do: "repeat",
            times: RECEIVED,
            effects: [
              {
                do: "damage",
                to: { ref: "both", of: ["each", all({ types: ["creature"], controller: "each" })] },
                amount: 2,
              },
            ],
          },
        ],
      },
    ],
  ),
  reading(
    { "Trap the Trespassers": "12x9bt2" },
    "for each creature with one or more votes , put that many stun counters on it , then tap it",
    [
      {
        do: "for each",
        of: "with votes",
        effects: [{ do: "add counters", on: "each", counter: "stun", amount: RECEIVED }],
      },
      { do: "tap", what: "with votes" },
    ],
  ),
  reading({ "Travel Through Caradhras": "16srsxz" }, "if you search your library this way , shuffle", [
    { do: "if", condition: compare(votesFor("Redhorn Pass"), ">", 0), then: [{ do: "shuffle" }] },
  ]),
  reading(
    { "Messenger Jays": "0u48oz2" },
    "put a +1/+1 counter on ~ for each feather vote and draw a card for each quill vote . for each card drawn this way , discard a card",
    [
      { do: "add counters", on: "self", counter: "+1/+1", amount: votesFor("feather") },
      { do: "draw", count: votesFor("quill"), as: "drawn" },
      { do: "discard", what: { ref: "chosen", from: HAND, count: { amount: "saved", name: "drawn" } } },
    ],
  ),
  reading(
    { "Trial of a Time Lord": "0frwfet" },
    "the owner of each card exiled with ~ puts that card on the bottom of their library",
    [{ do: "move", what: "exiled with self", to: "library", position: "bottom" }],
  ),
  reading(
    { "Selvala's Stampede": "1jy8vsj" },
    "reveal cards from the top of your library until you reveal a creature card for each wild vote . put those creature cards onto the battlefield , then shuffle the rest into your library . you may put a permanent card from your hand onto the battlefield for each free vote",
    [
      {
        do: "reveal",
        what: { ref: "top until", filter: { types: ["creature"] }, count: votesFor("wild") },
        as: "revealed",
      },
      { do: "move", what: all({ types: ["creature"], is: saved("revealed") }), to: "battlefield" },
      { do: "shuffle" },
      {
        do: "move",
        what: {
          ref: "chosen",
          from: all({
            kind: "card",
            zone: "hand",
            owner: "you",
            noneOf: [{ types: ["instant"] }, { types: ["sorcery"] }],
          }),
          count: votesFor("free"),
          upTo: true,
        },
        to: "battlefield",
      },
    ],
  ),
);
