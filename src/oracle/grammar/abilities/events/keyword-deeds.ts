/** Trigger events that the rules of a keyword define: "~ evolves", "~ becomes crewed", "you give a gift". */

import { oneOf, type Parser, phrase, table } from "../../../parser/combinators.ts";
import { cue } from "../../nodes.ts";
import { counterKind } from "../../nouns/numbers.ts";
import type { Happening } from "./happening.ts";
import { occurrence, thingOf } from "./parties.ts";

export const keywordDeed: Parser<Happening> = oneOf<Happening>(
  phrase`${occurrence} ${table({ evolves: "evolve", trains: "train", "becomes crewed": "become crewed" })}`(
    (subject, name) => ({
      on: [{ event: "action", name, object: subject.object }],
      mentions: [thingOf(subject)],
    }),
  ),
  phrase`${occurrence} ${table({ mentors: "mentor", enlists: "enlist" })} ${occurrence}`((subject, name, other) => ({
    on: [{ event: "action", name, source: subject.object, object: other.object }],
    mentions: [thingOf(subject, "event source"), thingOf(other)],
  })),
  phrase`${occurrence} is championed with ~`((subject) => ({
    on: [{ event: "action", name: "champion", source: { is: "self" }, object: subject.object }],
    mentions: [],
  })),
  phrase`you turn ${occurrence} face up`((what) => ({
    on: [{ event: "turn face up", player: "you", object: what.object }],
    mentions: [thingOf(what)],
  })),
  cue(
    "self in exile",
    phrase`~ becomes plotted`(
      (): Happening => ({
        on: [{ event: "action", name: "plotted", object: { is: "self" } }],
        mentions: [{ ref: "self", sort: "object" }],
      }),
    ),
  ),
  phrase`one or more ${counterKind} counters are removed from ~`((counter) => ({
    on: [{ event: "remove counters", counter, object: { is: "self" } }],
    batch: 1,
    mentions: [{ ref: "self", sort: "object" }],
    hasAmount: true,
  })),
  phrase`you give a gift`(() => ({ on: [{ event: "action", name: "give a gift", player: "you" }], mentions: [] })),
);
