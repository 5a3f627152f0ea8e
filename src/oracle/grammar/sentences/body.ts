/** What a spell or ability does as a whole: its sentences, or its modes. */

import type { Amount, Body, Mode, Modes } from "../../../cards/index.ts";
import { withinParagraph } from "../../parser/boundaries.ts";
import {
  best,
  flag,
  implied,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  use,
  words,
  wrapped,
} from "../../parser/combinators.ts";
import { modeTitle } from "../../parser/names.ts";
import type { Effects } from "../../tree/meanings.ts";
import { cue, framed, introducing } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { manaCost, numberOrX } from "../nouns/numbers.ts";
import { sentences } from "./passage.ts";

const plain = wrapped<Effects, Body>(sentences, (does) => ({ is: "body", does, isMode: false }));
const ownTargets = wrapped<Effects, Body>(withinParagraph(sentences), (does) => ({ is: "body", does, isMode: true }));
const title = cue("mode", oneOf(modeTitle, implied(true)));

const mode: Parser<Mode> = best(
  oneOf<Mode>(
    phrase`• ${title} ${ownTargets}`((_, body) => body),
    phrase`(•|+) ${title} ${manaCost} — ${ownTargets}`((_, mana, body) => ({ ...body, cost: { mana } })),
  ),
);

/** "all" is however many modes there are. */
interface Range {
  readonly min: Amount;
  readonly max: Amount | "all";
}

const range = oneOf<Range>(
  table<Range>({
    "one or both": { min: 1, max: 2 },
    both: { min: 2, max: 2 },
    "one or more": { min: 1, max: "all" },
    "any number": { min: 0, max: "all" },
  }),
  map(numberOrX, (count) => ({ min: count, max: count })),
  phrase`up to x ${whereX}`((max) => ({ min: 0, max })),
  phrase`up to ${numberOrX}`((max) => ({ min: 0, max })),
);

const fresh = table({ "that hasn't been chosen": "ever", "that hasn't been chosen this turn": "this turn" });

const wider = phrase`. if ${use("condition")} [as you cast ~] , ${flag("you may")} choose ${range} instead`(
  (condition, may, other) => ({ condition, may, other }),
);

const modal: Parser<Body> = framed(
  "no targets",
  phrase`choose ${range} ${optional(fresh)} ${optional(wider)} ${flag(". you may choose the same mode more than once")} ${flag(". each mode must target a different player")} (—|.) ${many(mode)}`(
    (usual, fresh, wider, repeat, differentPlayers, options) => {
      const most = ({ max }: Range): Amount => (max === "all" ? options.length : max);
      const either = (then: Amount, otherwise: Amount): Amount =>
        wider && then !== otherwise ? { amount: "if", condition: wider.condition, then, otherwise } : otherwise;
      const other = wider?.other ?? usual;
      const min = wider?.may ? usual.min : either(other.min, usual.min);
      const modes: Modes = { options, min, max: either(most(other), most(usual)), fresh, ...(repeat && { repeat }) };
      return options.length > 1
        ? { effects: [], modes: { ...modes, ...(differentPlayers && { differentPlayers }) } }
        : undefined;
    },
  ),
);

/** The modes under "Spree" and "Tiered", whose reminder text says how many to choose. */
const priced: Parser<Body> = phrase`${table({ spree: "all", tiered: 1 })} ${many(mode)}`((most, options) => ({
  effects: [],
  modes: { options, min: 1, max: most === "all" ? options.length : most },
}));

const pawprintMode: Parser<Mode> = best(
  phrase`${many(words("{p}"))} — ${title} ${ownTargets}`(({ length }, _, body) => ({ ...body, pawprints: length })),
);

const unusual: Parser<Body> = framed(
  "no targets",
  oneOf<Body>(
    phrase`choose one at random — ${many(mode)}`((options) => ({
      effects: [],
      modes: { options, min: 1, max: 1, random: true },
    })),
    phrase`choose up to ${numberOrX} {p} worth of modes . you may choose the same mode more than once . ${many(pawprintMode)}`(
      (max, options) => ({ effects: [], modes: { options, min: 0, max, repeat: true } }),
    ),
    phrase`${introducing(table({ "an opponent chooses one —": { value: true, mentions: [{ ref: "chosen player", sort: "player" }] } }))} ${many(mode)}`(
      (_, options) => ({ effects: [], modes: { options, min: 1, max: 1, byOpponent: true } }),
    ),
  ),
);

/** "You may pay {1}. When you do, choose one —". */
const modalReward: Parser<Body> = phrase`${framed("no targets", sentences)} when you do, ${modal}`((effects, body) => {
  const offer = effects.at(-1);
  if ((offer?.do !== "may" && offer?.do !== "pay") || offer.then || offer.who) return undefined;
  return { effects: [...effects.slice(0, -1), { ...offer, then: [{ do: "reflexive", body }] }] };
});

export const body: Parser<Body> = oneOf(modal, priced, unusual, plain, modalReward);
