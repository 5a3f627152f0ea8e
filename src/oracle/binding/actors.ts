/** Binds the clauses that say who does something. */

import type { Effect, Ref } from "../../cards/index.ts";
import { type Doing, eachAlone, splitSelections } from "../terms/effects.ts";
import { AN_OPPONENT, filterListed, saved, savedAmount } from "../terms/references.ts";
import { dependsOn, refersTo, replaceRef, replaceX } from "../terms/search.ts";
import { type Effects, type Thing, who } from "../tree/meanings.ts";
import { cuesSince, type Discourse, isInsideEach, mention, record } from "./discourse.ts";
import { type Binders, NO_READING, reading } from "./readings.ts";

/** Each of several players, as they carry out an instruction. */
export const ACTOR: Thing = { ref: "actor", sort: "player" };

function enterActor(discourse: Discourse, player: Thing): Discourse {
  const acting = { ...discourse, actor: player.ref === "you" ? undefined : player };
  return player.plural ? mention(acting, ACTOR) : acting;
}

/** What each of several players acted on, as one group. */
function pooled(thing: Thing): Thing[] {
  if (!refersTo("ref", thing.ref, "actor")) return [thing];
  const whole = filterListed(thing.ref)?.is;
  return whole ? [{ ...thing, ref: whole, plural: true }] : [];
}

function leaveActor(inner: Discourse, outer: Discourse): Discourse {
  const { actor, mentions, thatMuch, roles } = inner;
  if (!actor) return inner;
  const left = record({ ...inner, actor: outer.actor }, "actor", actor);
  if (!actor.plural) return left;
  const lost = roles.lost && roles.lost !== outer.roles.lost ? savedAmount(roles.lost.ref) : undefined;
  const isEachOnesOwn = thatMuch !== undefined && refersTo("amount", thatMuch, "actor");
  return { ...left, mentions: mentions.flatMap(pooled), thatMuch: isEachOnesOwn ? undefined : (thatMuch ?? lost) };
}

/** The damage of each of several sources, where its amount or its recipient is that source's own. */
function dealtByEach(
  sources: Ref,
  damage: Doing<"damage">,
  before: Discourse,
  after: Discourse,
  as: string,
): Effects | undefined {
  if (damage.also || damage.amount === "divided") return undefined;
  if (!refersTo("ref", damage.to, "each")) {
    const amount = replaceRef("amount", damage.amount, "each", "affected");
    const isOwn =
      refersTo("amount", amount, "affected") && !cuesSince(before, after).includes("amount after recipient");
    return isOwn ? [{ ...damage, from: sources, amount }] : undefined;
  }
  if (isInsideEach(before)) return undefined;
  // Inside the damage amount, "each" would mean the recipient, so the amount is worked out for the source first and
  // saved.
  const effects: Effects = [
    { do: "note", amount: damage.amount, as },
    { ...damage, amount: { amount: "saved", name: as } },
  ];
  return [{ do: "for each", of: sources, together: true, effects }];
}

export const ACTOR_BINDERS: Binders<"player does" | "an opponent does" | "each deals" | "options" | "unless paid"> = {
  "player does": ({ who, does, x }, before, pass) =>
    pass.bind(who, before, (player, named) =>
      pass.bind(does, enterActor(named, player), (effects, done) =>
        pass.bind(x, done, (value, after) => {
          if (value === undefined) return reading(effects, leaveActor(after, before));
          // An X that is the same for every player is left to the sentence.
          if (!refersTo("amount", value, "actor")) return NO_READING;
          return reading(replaceX("effects", effects, value), leaveActor(after, before));
        }),
      ),
    ),

  "an opponent does"({ does }, before, pass, name) {
    const as = `${name}o`;
    const picked: Thing = { ref: saved(as), sort: "player" };
    return pass.bind(does, mention({ ...before, actor: picked }, picked), (effects, after) =>
      reading<Effects>([{ do: "select", what: AN_OPPONENT, as }, ...effects], leaveActor(after, before)),
    );
  },

  "each deals"({ does }, before, pass, name) {
    const { mentions, roles } = before;
    const { subject } = roles;
    if (!subject?.plural) return NO_READING;
    const one: Thing = { ...subject, ref: "each", sort: "object", plural: false };
    return pass.bind(does, mention({ ...before, subject: one }, one), ([effect], after) => {
      const effects = effect?.do === "damage" ? dealtByEach(subject.ref, effect, before, after, `${name}n`) : undefined;
      return reading(effects, { ...after, mentions, roles, thatMuch: undefined });
    });
  },

  options: ({ options }, before, pass) =>
    pass.bind(options, before, (offered, after) => {
      const several = after.actor?.plural ? after.actor.ref : undefined;
      const either: Effect = { do: "either", ...who(after), options: offered.map((one) => eachAlone(several, one)) };
      // Each option saves under a name of its own, so later words can't speak of what was done.
      return reading([either], { ...after, mentions: before.mentions, roles: before.roles, thatMuch: before.thatMuch });
    }),

  "unless paid": ({ does, payer, cost }, before, pass) =>
    pass.bind(does, before, (effects, done) =>
      pass.bind(payer, done, (player, named) =>
        pass.bind(cost, enterActor(named, player), (price, after) => {
          const [selections, otherwise] = splitSelections(effects);
          const offer: Effect = { do: "pay", ...who(after), cost: price };
          if (player.plural || dependsOn("effect", offer, otherwise)) return NO_READING;
          return reading([...selections, { ...offer, otherwise }], leaveActor(after, done));
        }),
      ),
    ),
};
