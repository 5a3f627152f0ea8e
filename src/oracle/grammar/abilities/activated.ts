/** Activated abilities, loyalty abilities among them. */

import { type ActivatedAbility, type Amount, type Cost, type Ref, symbolsOf } from "../../../cards/index.ts";
import { ACTIVATION_LABELS } from "../../../cards/keywords/around-text.ts";
import { flag, many, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { times } from "../../terms/amounts.ts";
import { both, inStep, negated, YOUR_TURN } from "../../terms/conditions.ts";
import { timing } from "../conditions/timing.ts";
import { framed, withCues } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { color } from "../nouns/type-words.ts";
import { ownZones } from "./own-zones.ts";

export type Restriction = Pick<
  ActivatedAbility,
  "timing" | "if" | "limit" | "anyPlayer" | "discount" | "ownCostOff" | "chosenColorOnly" | "onlyOnX"
> &
  Pick<Cost, "nonzeroX">;

const loyalty = oneOf<Cost>(
  phrase`${table({ "+": 1, "-": -1 })} ${number}`((sign, size) => ({ loyalty: sign * size })),
  table<Cost>({ "0": { loyalty: 0 }, "- x": { loyalty: "-X" } }),
);

const only = oneOf<Restriction>(
  table<Restriction>({
    "as a sorcery": { timing: "sorcery" },
    "as an instant": { timing: "instant" },
    "once each turn": { limit: { times: 1, per: "turn" } },
    "twice each turn": { limit: { times: 2, per: "turn" } },
    once: { limit: { times: 1, per: "game" } },
  }),
  map(timing, (when) => ({ if: when })),
  phrase`if ${use("condition")}`((condition) => ({ if: condition })),
);

const onlies = many(
  phrase`only ${only}`((found) => found),
  "and|,|, and",
);

const generic = map(manaCost, (mana) => {
  const [symbol, ...others] = symbolsOf(mana);
  return symbol?.symbol === "generic" && others.length === 0 ? symbol.amount : undefined;
});

const discount = oneOf<Amount>(
  phrase`${generic} less to activate for each ${use("each")}`(times),
  phrase`{x} less to activate ${whereX}`((amount) => amount),
  phrase`${generic} less to activate ${oneOf(
    timing,
    phrase`if ${use("condition")}`((condition) => condition),
  )}`((then, condition) => ({ amount: "if", condition, then, otherwise: 0 })),
);

const activators = table<Ref>({
  "your opponents": { ref: "opponents", of: { ref: "controller", of: "self" } },
  "~ 's owner": { ref: "owner", of: "self" },
});

const restriction: Parser<readonly Restriction[]> = framed(
  "restriction",
  oneOf<readonly Restriction[]>(
    phrase`activate [this ability] ${onlies} .`((found) => found),
    phrase`activate no more than ${oneOf(
      table({ twice: 2 }),
      phrase`${number} times`((count) => count),
    )} each turn .`((times) => [{ limit: { times, per: "turn" } }]),
    phrase`any player may activate this ability .`(() => [{ anyPlayer: true }]),
    phrase`any player may activate this ability but only as a sorcery .`(() => [
      { anyPlayer: true, timing: "sorcery" },
    ]),
    phrase`any player may activate this ability but only during their turn before the end step .`(() => [
      { anyPlayer: true, if: both(YOUR_TURN, negated(inStep("end", "cleanup"))) },
    ]),
    // In the conditions of an ability that others may activate, "you" is the player who is activating it.
    phrase`any player may activate this ability but only during ${table({
      "any upkeep step": inStep("upkeep"),
      "their draw step": both(YOUR_TURN, inStep("draw")),
      "their turn": YOUR_TURN,
    })} .`((when) => [{ anyPlayer: true, if: when }]),
    phrase`only ${activators} may activate this ability ${flag("and only as a sorcery")} .`((among, isSlow) => [
      { anyPlayer: true, if: { test: "among", what: "you", among }, ...(isSlow && { timing: "sorcery" }) },
    ]),
    phrase`x can't be 0 .`(() => [{ nonzeroX: true }]),
    phrase`spend only mana of the chosen color to activate this ability .`(() => [{ chosenColorOnly: true }]),
    phrase`spend only ${color} mana on x .`((only) => [{ onlyOnX: [only] }]),
    phrase`this ability costs ${discount} .`((discount) => [{ discount }]),
  ),
);

export function restricted(ability: ActivatedAbility, ...restrictions: readonly Restriction[]): ActivatedAbility {
  const [first, ...rest] = [ability, ...restrictions].flatMap((part) => part.if ?? []);
  const { nonzeroX, ...whole }: ActivatedAbility & Restriction = Object.assign({}, ability, ...restrictions);
  return { ...whole, cost: nonzeroX ? { ...whole.cost, nonzeroX } : whole.cost, if: first && both(first, ...rest) };
}

const plain: Parser<ActivatedAbility> = map(
  withCues(
    phrase`${oneOf(loyalty, use("cost"))} : ${use("body")} ${optional(many(restriction))}`(
      (cost, body, restrictions = []) => restricted({ kind: "activated", cost, ...body }, ...restrictions.flat()),
    ),
  ),
  ({ value, cues }) => {
    const [zone, ...others] = ownZones(cues);
    return others.length > 0 ? undefined : { ...value, zone };
  },
);

export const activated: Parser<ActivatedAbility> = oneOf(
  plain,
  phrase`${table(ACTIVATION_LABELS)} — ${plain}`((rules, ability) =>
    rules.name === "forecast" && ability.zone !== "hand" ? undefined : restricted(ability, rules),
  ),
);
