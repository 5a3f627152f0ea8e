/** Holding a vote (701.38), and the clauses that go through its votes one by one. */

import { COLOR_NAMES, COLORS, type Effect, type Ref } from "../../../cards/index.ts";
import { flag, oneOf, phrase, series, table, use } from "../../parser/combinators.ts";

import { allMultiplied } from "../../terms/effects.ts";
import { all, isListable } from "../../terms/filters.ts";
import { refersTo } from "../../terms/search.ts";
import type { Effects } from "../../tree/meanings.ts";
import { inPassing } from "../nodes.ts";
import { voters, voteWord } from "../nouns/votes.ts";
import type { Instruction } from "./deeds.ts";

type Ballot = Omit<Extract<Effect, { do: "vote" }>, "do">;

const OTHER_PLAYERS: Ref = {
  ref: "where",
  of: "each player",
  condition: { test: "not", of: { test: "among", what: "each", among: "actor" } },
};

const ballot = oneOf<Ballot>(
  table<Ballot>({ "a player": { among: "each player" }, "another player": { among: OTHER_PLAYERS } }),
  phrase`${table({ "a|an": false, "up to one": true })} ${inPassing(use("description"))}`((upTo, { filter }) =>
    isListable(filter) ? { among: all(filter), ...(upTo && { upTo }) } : undefined,
  ),
  phrase`${series(voteWord, "or")}`((words) => ({ words })),
);

/** Only a Planechase game has a plane to leave or to throw into chaos, so in any other the result does nothing. */
const planarResult = flag(
  ". if planeswalk gets more votes , planeswalk . if chaos gets more votes or the vote is tied , chaos ensues",
);

const PROTECTION_FROM_WINNERS: Effects = COLORS.map((color) => ({
  do: "if",
  condition: { test: "most votes", word: COLOR_NAMES[color], orTied: true },
  then: [
    {
      do: "apply",
      to: "self",
      until: "forever",
      changes: [
        {
          change: "gain",
          abilities: [{ kind: "keyword", keyword: "protection", filter: { colors: [color], implied: "colors" } }],
        },
      ],
    },
  ],
}));

export const voting: Instruction = oneOf<Effects>(
  phrase`starting with you , each player votes for ${ballot} ${planarResult}`((choices) => [
    { do: "vote", ...choices },
  ]),
  phrase`each player secretly votes for ${ballot} , then those votes are revealed`((choices) => [
    { do: "vote", ...choices, secret: true },
  ]),
  // The colors voted for are printed words that a text change can replace, so this isn't tied to one card's exact line.
  phrase`~ gains protection from each color with the most votes or tied for most votes`(() => PROTECTION_FROM_WINNERS),
  phrase`for each ${voters} , ${use("clauses")}`((of, effects, { name }) => {
    if (refersTo("effects", effects, "each")) return [{ do: "for each", of, effects }];
    const times = { amount: "count", of } as const;
    return allMultiplied(effects, times, `${name}n`) ?? [{ do: "repeat", times, effects }];
  }),
);
