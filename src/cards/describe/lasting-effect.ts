/** Effects that outlast their spell or ability, and effects on the stack. */

import type { LastingEffect, StackEffect } from "../index.ts";
import { afterTrigger, bodyText, triggerText } from "./body.ts";
import { changeText, durationText, exceptions, predicates } from "./change.ts";
import { insteadOfManaCost } from "./cost.ts";
import { agreeing, IT, phrase, series, zoneName } from "./english.ts";
import { filterText } from "./filter.ts";
import { measure, times } from "./quantity.ts";
import { replacementText } from "./replacement.ts";
import { chained, type Deed, type Deeds, named, nounOf } from "./scope.ts";

export const LASTING_DEEDS: Deeds<LastingEffect> = {
  apply(effect, scope): Deed {
    const those = nounOf(effect.to, scope);
    const subject = effect.next === true ? { text: those.text.replace(/^each /, "the next ") } : those;
    if (effect.turnOf && effect.until === "your next untap step")
      return `${subject.text} can't untap during the next untap step of ${nounOf(effect.turnOf, scope).text}`;
    if (effect.turnOf)
      return `during the next turn of ${nounOf(effect.turnOf, scope).text}, ${subject.text} ${predicates(subject, effect.changes, scope, true)}`;
    const [only, ...others] = effect.changes;
    if (only && others.length === 0 && subject.text !== "you") {
      return {
        who: subject,
        does: phrase(changeText(only, { ...scope, affected: IT }, true), durationText(effect.until, scope)),
      };
    }
    return phrase(subject.text, predicates(subject, effect.changes, scope, true), durationText(effect.until, scope));
  },
  replace(effect, scope): Deed {
    const text = replacementText(effect.replacement, scope, effect.once ? "the next time" : "if");
    const until = durationText(effect.until, scope);
    return phrase(
      until && `${until},`,
      text,
      effect.shield !== undefined &&
        `(up to ${effect.shield === "divided" ? "its share of the damage" : measure(effect.shield, "damage", scope)} in all)`,
    );
  },
  delay(effect, scope): Deed {
    const { trigger, until } = effect;
    const when = triggerText(trigger, scope, !effect.repeats);
    const keepsEvent = "on" in trigger && trigger.on[0]?.event === "step";
    const body = chained([bodyText(effect.body, keepsEvent ? scope : afterTrigger(trigger, scope))]);
    return `${phrase(when, until && durationText(until, scope))}, ${body}`;
  },
  reflexive: (effect, scope): Deed => `this triggers: ${chained([bodyText(effect.body, scope)])}`,
  "exchange text"(effect, scope, who): Deed {
    const text = `exchange the text boxes of ${named(effect.what, scope)}`;
    return { who, does: phrase(text, durationText(effect.until, scope)) };
  },
  "change text"(effect, scope, who): Deed {
    const text = `change the text of ${named(effect.what, scope)} by replacing one ${series(effect.words, "or")} word with ${effect.to ?? "another"}`;
    return {
      who,
      does: phrase(text, effect.notTo && `(not ${effect.notTo})`, durationText(effect.until, scope)),
    };
  },
};

export const STACK_DEEDS: Deeds<StackEffect> = {
  counter(effect, scope, who): Deed {
    const where =
      effect.to && `${effect.to === "library" ? "on top of" : "into"} ${zoneName(effect.to, { text: "its owner" })}`;
    return {
      who,
      does: phrase(`counter ${named(effect.what, scope)}`, where && `(putting it ${where} instead of the graveyard)`),
    };
  },
  copy: (effect, scope, who): Deed => ({
    who,
    does: phrase(
      `copy ${named(effect.what, scope)}`,
      effect.times !== undefined && times(effect.times, scope),
      effect.newTargets && "(new targets may be chosen)",
      exceptions(effect.except, scope),
      effect.targeting && `(the copy targets ${named(effect.targeting, scope)})`,
      effect.forEach && `once onto ${named(effect.forEach, scope)} that it could target and doesn't`,
    ),
  }),
  retarget(effect, scope, who): Deed {
    if (effect.to)
      return { who, does: `change a target of ${named(effect.what, scope)} to ${named(effect.to, scope)}` };
    return {
      who,
      does: effect.must
        ? `change the target of ${named(effect.what, scope)}`
        : `may choose new targets for ${named(effect.what, scope)}`,
    };
  },
  cast: (effect, scope, who): Deed => ({
    who,
    does: phrase(
      `${effect.must ? "must, if able," : "may"} ${effect.lands ? "play" : "cast"} ${named(effect.what, scope)}`,
      effect.transformed && "transformed",
      effect.spell && `as ${filterText(effect.spell, scope, { number: "a", noun: "spell" })}`,
      effect.cost && insteadOfManaCost(effect.cost, { ...scope, self: { text: "the spell" } }),
      effect.anyMana && `with mana of any ${effect.anyMana === true ? "type" : "color"}`,
      effect.name && `(as its ${effect.name} cost)`,
      effect.totalManaValue !== undefined &&
        `(to a total mana value of ${scope.voice.amount(effect.totalManaValue, scope)})`,
      ...(effect.grants ?? []).map(
        (one): string =>
          `(the spell then has “${scope.voice.ability(one, { ...scope, self: { text: "this spell" } })}”)`,
      ),
      effect.exileAfter &&
        `(and ${agreeing(scope.actor, "exile")} it ${effect.exileAfter === true ? "as it leaves the stack" : "if it would go to a graveyard"})`,
    ),
  }),
};
