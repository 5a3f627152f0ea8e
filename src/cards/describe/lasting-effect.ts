/** Effects that outlast their spell or ability, and effects on the stack. */

import type { LastingEffect, StackEffect } from "../index.ts";
import { afterTrigger, bodyText, triggerText } from "./body.ts";
import { changeText, durationText, predicates } from "./change.ts";
import { insteadOfManaCost } from "./cost.ts";
import { agreeing, IT, phrase, series, zoneName } from "./english.ts";
import { filterText } from "./filter.ts";
import { measure, times } from "./quantity.ts";
import { replacementText } from "./replacement.ts";
import { chained, type Deed, named, nounOf, type Scope } from "./scope.ts";

export function lastingDeed(effect: LastingEffect, scope: Scope): Deed {
  switch (effect.do) {
    case "apply": {
      const those = nounOf(effect.to, scope);
      const subject = effect.next ? { text: those.text.replace(/^each /, "the next ") } : those;
      const [only, ...others] = effect.changes;
      if (only && others.length === 0 && subject.text !== "you") {
        return {
          who: subject,
          does: phrase(changeText(only, { ...scope, affected: IT }, true), durationText(effect.until, scope)),
        };
      }
      return phrase(subject.text, predicates(subject, effect.changes, scope, true), durationText(effect.until, scope));
    }
    case "replace": {
      const text = replacementText(effect.replacement, scope, effect.once ? "the next time" : "if");
      const until = durationText(effect.until, scope);
      return phrase(
        until && `${until},`,
        text,
        effect.shield !== undefined && `(up to ${measure(effect.shield, "damage", scope)} in all)`,
      );
    }
    case "delay": {
      const { trigger, until } = effect;
      const when = triggerText(trigger, scope, !effect.repeats);
      const keepsEvent = "on" in trigger && trigger.on[0]?.event === "step";
      const body = chained([bodyText(effect.body, keepsEvent ? scope : afterTrigger(trigger, scope))]);
      return `${phrase(when, until && durationText(until, scope))}, ${body}`;
    }
    case "reflexive":
      return `this triggers: ${chained([bodyText(effect.body, scope)])}`;
    case "exchange text": {
      const text = `exchange the text boxes of ${named(effect.what, scope)}`;
      return { who: scope.actor, does: phrase(text, durationText(effect.until, scope)) };
    }
    case "change text": {
      const text = `change the text of ${named(effect.what, scope)} by replacing one ${series(effect.words, "or")} word with ${effect.to ?? "another"}`;
      return {
        who: scope.actor,
        does: phrase(text, effect.notTo && `(not ${effect.notTo})`, durationText(effect.until, scope)),
      };
    }
  }
}

export function stackDeed(effect: StackEffect, scope: Scope): Deed {
  const who = scope.actor;
  const what = named(effect.what, scope);
  switch (effect.do) {
    case "counter": {
      const where =
        effect.to && `${effect.to === "library" ? "on top of" : "into"} ${zoneName(effect.to, { text: "its owner" })}`;
      return { who, does: phrase(`counter ${what}`, where && `(putting it ${where} instead of the graveyard)`) };
    }
    case "copy":
      return {
        who,
        does: phrase(
          `copy ${what}`,
          effect.times !== undefined && times(effect.times, scope),
          effect.newTargets && "(new targets may be chosen)",
        ),
      };
    case "retarget":
      if (effect.to) return { who, does: `change a target of ${what} to ${named(effect.to, scope)}` };
      return { who, does: effect.must ? `change the target of ${what}` : `may choose new targets for ${what}` };
    case "cast":
      return {
        who,
        does: phrase(
          `may ${effect.lands ? "play" : "cast"} ${what}`,
          effect.transformed && "transformed",
          effect.spell && `as ${filterText(effect.spell, scope, { number: "a", noun: "spell" })}`,
          effect.cost && insteadOfManaCost(effect.cost, scope),
          effect.name && `(as its ${effect.name} cost)`,
          effect.exileAfter &&
            `(and ${agreeing(who, "exile")} it ${effect.exileAfter === true ? "as it leaves the stack" : "if it would go to a graveyard"})`,
        ),
      };
  }
}
