/** One line of text that isn't a spell's instructions. */

import type { Ability, Condition } from "../../../cards/index.ts";
import { CONDITION_LABELS, giftAbilities } from "../../../cards/keywords/around-text.ts";
import { same } from "../../../cards/same.ts";
import {
  best,
  lazy,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  token,
  use,
} from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { both, negated } from "../../terms/conditions.ts";
import { readsName } from "../../terms/search.ts";
import { during } from "../conditions/timing.ts";
import { framed, withCues } from "../nodes.ts";
import { activated } from "./activated.ts";
import { casting } from "./casting.ts";
import { companion } from "./companion.ts";
import { onlyWhile } from "./conditional.ts";
import { deckBuilding } from "./deck-building.ts";
import { exertOption } from "./exert.ts";
import { firstDraw } from "./first-draw.ts";
import { keywordCosts } from "./keyword-costs.ts";
import { keywordVariant, spared, sparing } from "./keyword-variants.ts";
import { gift, keywordLine } from "./keywords.ts";
import { openingHand } from "./opening-hand.ts";
import { inZones, ownZones } from "./own-zones.ts";
import { ownPermissions } from "./permissions.ts";
import { asEnters, enters } from "./replacements/entering.ts";
import { specialActions } from "./special-actions.ts";
import { statics } from "./static.ts";
import { termsOfPlay } from "./terms-of-play.ts";
import { triggered } from "./triggered.ts";

type Abilities = readonly Ability[];

function alone(parser: Parser<Ability>): Parser<Abilities> {
  return map(parser, (ability) => [ability]);
}

const proviso = oneOf<Condition>(
  during,
  phrase`(as long as|if) ${use("condition")}`((condition) => condition),
);

const replacing =
  phrase`${optional(phrase`${proviso} ,`((when) => when))} ${framed("no targets", use("replacement"))} ${optional(proviso)}`(
    (before, { replacement, also, first, until, once, shield }, after): Abilities | undefined => {
      if (first || until || once || shield !== undefined || (before && after)) return undefined;
      const when = before ?? after;
      return [replacement, ...(also ? [also] : [])].map((one) => ({
        kind: "replacement",
        ...one,
        if: when ? both(when, one.if) : one.if,
      }));
    },
  );

const sentence = best(
  oneOf<Abilities>(
    phrase`${withCues(oneOf<Abilities>(alone(enters), alone(casting), statics, replacing))} .`(({ value, cues }) =>
      value.flatMap((one): Ability[] => {
        if (one.kind === "static" && !one.zone) return inZones(one, ownZones(cues));
        return one.kind === "replacement" && one.on.object?.is !== "self" ? inZones(one, ownZones(cues)) : [one];
      }),
    ),
    alone(asEnters),
  ),
);

/** "As ~ enters, sacrifice ... It enters with that many counters" is one effect, whose later part reads the earlier. */
function joinEntering(abilities: Abilities): Abilities {
  const [first, second, ...rest] = abilities;
  if (first?.kind !== "replacement" || second?.kind !== "replacement" || first.if || second.if) return abilities;
  const isOne = same(first.on, second.on) && readsName("modifications", second.with, () => true);
  return isOne ? [{ ...first, with: [...first.with, ...second.with] }, ...rest] : abilities;
}

/** An ability in a list of its own starts with nothing mentioned. */
const nested = framed(
  "nested ability",
  lazy(() => ability),
);

const anchorWord = token(({ raw }) => (/^\p{Lu}\p{L}+$/u.test(raw) ? raw : undefined));

/** 614.12c. */
const anchored = phrase`as ~ enters, choose ${anchorWord} or ${anchorWord} . ${many(
  phrase`• ${anchorWord} — ${nested}`((word, abilities) => onlyWhile({ test: "chosen word", word }, abilities)),
)}`(
  (first, second, options): Abilities => [
    {
      kind: "replacement",
      on: { event: "move", to: "battlefield", object: { is: "self" } },
      with: [{ mod: "first", effects: [{ do: "choose", choice: "word", among: [first, second] }] }],
    },
    ...options.flat(),
  ],
);

export const ability: Parser<Abilities> = oneOf<Abilities>(
  keywordLine,
  keywordVariant,
  ownPermissions,
  keywordCosts,
  termsOfPlay,
  phrase`${sentence} ${spared}`((abilities, spares) => sparing(abilities, spares)),

  alone(deckBuilding),
  triggered,
  alone(activated),
  anchored,

  alone(exertOption),
  firstDraw,
  specialActions,
  alone(openingHand),
  // 729.1a.
  phrase`you gain life rather than lose life from radiation .`(() => [
    {
      kind: "replacement",
      on: { event: "lose life", player: "you", name: "radiation" },
      with: [{ mod: "instead", effects: [{ do: "gain life", amount: "event amount" }] }],
    },
  ]),
  alone(companion),
  map(gift, (given) => giftAbilities(given)),
  phrase`${many(sentence)} ${optional(triggered)}`((found, last) => [...joinEntering(found.flat()), ...(last ?? [])]),
  phrase`a deck can have any number of cards named ${properName} .`(() => [
    { kind: "pregame", allows: "any number in deck" },
  ]),
  // 903.5e.
  phrase`a deck with this commander can have ${many(
    phrase`[any] ${use("description")} [of any color identity]`((cards) => cards),
    "and|,|, and",
  )} .`(() => [{ kind: "pregame", allows: "more cards in deck" }]),
  phrase`${table(CONDITION_LABELS)} — ${nested}`((condition, abilities) => onlyWhile(condition, abilities)),
  // 720.3.
  phrase`to solve — ${use("condition")} .`((condition) => [
    {
      kind: "triggered",
      trigger: { on: [{ event: "step", step: "end", player: "you" }] },
      if: both(condition, negated(CONDITION_LABELS.solved)),
      effects: [{ do: "mark", what: "self", mark: "solved" }],
    },
  ]),
);
