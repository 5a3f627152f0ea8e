/** A clause whose subject is an object: "it deals 2 damage", "target creature gets +1/+1". */

import type { Amount } from "../../../cards/index.ts";
import { isAfter, opening, unlessJust } from "../../parser/boundaries.ts";
import {
  best,
  flag,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  words,
  wrapped,
} from "../../parser/combinators.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, group, type Setting, type Thing } from "../../tree/meanings.ts";
import type { Need } from "../../tree/references.ts";
import { carriedOut, framed, introducing, stepSeparator } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { numberOrX } from "../nouns/numbers.ts";
import { needing, pointer } from "../nouns/pronouns.ts";
import { objects, things } from "../nouns/things.ts";
import { damage } from "../verbs/damage.ts";
import { affecting, type Instruction, type Verb } from "../verbs/deeds.ts";
import { predicate } from "../verbs/lasting.ts";
import { pairOf } from "../verbs/permanents.ts";
import { repetitions } from "../verbs/players.ts";

const ownAction = table({ "explore(s)": "explore", "connive(s)": "connive", "endure(s)": "endure" });

function doneBySubject<T>(
  build: (subject: Thing, c: Setting, value: T) => Deed | undefined,
): (value: T, c: Setting) => Deed | undefined {
  return (value, c) => (c.subject ? build(c.subject, c, value) : undefined);
}

/** What an object does. */
const deed: Verb = oneOf<Deed>(
  damage,
  phrase`fight(s) ${needing("creature", objects)}`(
    doneBySubject((subject, _, other: Thing) =>
      subject.plural || other.plural ? undefined : [{ do: "fight", what: subject.ref, with: other.ref }],
    ),
  ),
  map(
    words("fight each other"),
    doneBySubject((subject, c) => {
      const pair = pairOf(c, subject);
      return pair && [{ do: "fight", ...pair }];
    }),
  ),
  map(
    words("phase(s) out"),
    doneBySubject((subject) => affecting(subject, (what) => ({ do: "phase out", what }))),
  ),
  map(
    words("become(s) blocked"),
    doneBySubject((subject) => affecting(subject, (what) => ({ do: "become blocked", what }))),
  ),
  phrase`phase(s) out until ~ leaves the battlefield ${flag(". tap that creature as it phases in this way")}`(
    doneBySubject((subject, _, tapped: boolean) =>
      affecting(subject, (what) => ({ do: "phase out", what, untilSelfLeaves: true, ...(tapped && { tapped }) })),
    ),
  ),
  phrase`become(s) ${words("prepared|unprepared")}`(
    doneBySubject((subject, _, state: string) =>
      affecting(subject, (what) =>
        state === "prepared" ? { do: "mark", what, mark: state } : { do: "unprepare", what },
      ),
    ),
  ),
  phrase`becomes saddled until end of turn`(
    ({ subject }) =>
      subject && affecting(subject, (what) => ({ do: "mark", what, mark: "saddled", untilEndOfTurn: true })),
  ),
  phrase`explores ${oneOf<Amount>(table({ again: 1 }), repetitions)}`(
    (times, { subject }) =>
      subject && [{ do: "action", action: "explore", what: subject.ref, amount: times === 1 ? undefined : times }],
  ),
  phrase`(is|are|'s|become|becomes) no longer suspected`(
    ({ subject }) => subject && affecting(subject, (what) => ({ do: "unsuspect", what })),
  ),
  phrase`${ownAction} ${optional(numberOrX)}`((action, amount: Amount | undefined, c) => {
    const isWellFormed = action === "connive" || (action === "endure") === (amount !== undefined);
    return c.subject && isWellFormed ? [{ do: "action", action, what: c.subject.ref, amount }] : undefined;
  }),
);

/** The verbs that need something of an "it" that is their subject. */
const NEEDS: readonly (readonly [Need, string])[] = [
  ["source", "deal(s)"],
  [
    "creature",
    "gets|fights|explores|connives|endures|attacks|blocks|can't (attack|block|be blocked)|can (attack|block)|must be blocked",
  ],
  ["permanent", "phases out|doesn't untap"],
];

const it = oneOf(
  ...NEEDS.map(([need, verbs]) => opening(`it [also] (${verbs})`, pointer("it", { form: "it", need }))),
  opening(
    `it [also] (${NEEDS.map(([, verbs]) => verbs).join("|")})`,
    pointer("it", { form: "it", need: "anything" }),
    false,
  ),
);

/** "A creature dealt damage this way" is any that was. */
const anyDoneTo = phrase`${indefinite} ${isAfter("this way")}`((filter, isDone) =>
  filter.is && isDone ? group(filter) : undefined,
);

const subject: Parser<Thing> = introducing(
  map(oneOf(it, unlessJust("it", things), anyDoneTo), (thing) => ({ value: thing, roles: { subject: thing } })),
);

const said: Instruction = oneOf(
  framed("done by the subject", carriedOut(deed)),
  wrapped<Effects, Effects>(carriedOut(damage), (does) => ({ is: "each deals", does })),
  framed("said of the subject", carriedOut(predicate)),
);

export const objectClause: Instruction =
  phrase`${subject} [each|also|both] ${best(many(said, stepSeparator(", then", "and|, and|,")))}`((thing, parts) => {
    const effects = parts.flat();
    const isDeed = effects.some((effect) => effect.do !== "apply" && effect.do !== "select");
    if (thing.sort !== "object" && isDeed) return undefined;
    // In "gets +1/+1 and gains flying until end of turn" the duration is for both, so both must be one predicate.
    const lasting = effects.filter((effect) => effect.do === "apply");
    return lasting.length > 1 && lasting.some(({ until }) => until === "forever") ? undefined : effects;
  });
