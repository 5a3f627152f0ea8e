/** Triggers, and the targets, effects and modes of a spell or ability. */

import type { Body, EventPattern, Mode, Modes, TargetSpec, Trigger } from "../index.ts";
import { amountText } from "./amount.ts";
import { conditionText } from "./condition.ts";
import { payment } from "./cost.ts";
import { capital, numberWord, phrase, sentence, sentences, series } from "./english.ts";
import { afterEvents, eventText } from "./event.ts";
import { all, deedText, named, type Scope } from "./scope.ts";

function occasion(pattern: EventPattern, scope: Scope, batch: number | undefined, word: string): string {
  const text = eventText(pattern, scope, "present", batch);
  if (pattern.event !== "step")
    return `${pattern.event === "move" && pattern.object?.is === "self" ? "when" : word} ${text}`;
  const step = text
    .replace(" begins", "")
    .replace(/^a player's/, word === "whenever" ? "each" : "the")
    .replace(/^an opponent's/, word === "whenever" ? "each opponent's" : "$&");
  return `at the start of ${word === "whenever" ? step : step.replace(/^(the|your|.*'s) /, "$1 next ")}`.replace(
    /start of (.*)beginning of combat step/,
    "start of $1combat phase",
  );
}

/** "whenever you cast a spell". With `once`, of a delayed trigger: "the next time you cast a spell". */
export function triggerText(trigger: Trigger, scope: Scope, once: boolean = false): string {
  if ("state" in trigger) return `when ${conditionText(trigger.state, scope)}`;
  if ("chapters" in trigger)
    return `at chapter${trigger.chapters.length > 1 ? "s" : ""} ${series(trigger.chapters.map(String))}`;
  const occasions = trigger.on.map((pattern: EventPattern): string =>
    occasion(pattern, scope, trigger.batch, once ? "the next time" : "whenever"),
  );
  return phrase(
    series(occasions, "or"),
    trigger.while && `while ${conditionText(trigger.while, afterTrigger(trigger, scope))}`,
  );
}

export function afterTrigger(trigger: Trigger, scope: Scope): Scope {
  return "on" in trigger ? afterEvents(trigger.on, scope, trigger.batch) : scope;
}

export function withTargets(targets: readonly TargetSpec[] | undefined, scope: Scope): Scope {
  return targets?.length ? { ...scope, targets, mentioned: new Set() } : scope;
}

/** A target that no effect mentions is still chosen, so it is said first. */
function instructions({ targets, effects }: Mode, scope: Scope): string {
  const said = scope.voice.deeds(effects, scope).map(deedText);
  const unsaid = [...(targets ?? []).keys()].filter((index: number): boolean => !scope.mentioned.has(index));
  return sentences(
    ...unsaid.map((index: number): string => `choose ${named({ ref: "target", index }, scope)}`),
    ...said,
  );
}

function modeText(mode: Mode, scope: Scope): string {
  const price = mode.cost && `(${capital(payment(mode.cost, scope))} as well.)`;
  return phrase(
    "•",
    mode.pawprints !== undefined && `(${"{P}".repeat(mode.pawprints)})`,
    price,
    sentence(instructions(mode, withTargets(mode.targets, scope))),
  );
}

function modesText(modes: Modes, scope: Scope): string {
  const [min, max] = [modes.min, modes.max].map((bound: Modes["min"]): string =>
    typeof bound === "number" ? numberWord(bound) : amountText(bound, scope),
  );
  return phrase(
    `choose ${min === max ? min : modes.min === 0 ? `up to ${max}` : modes.min === 1 && modes.max === 2 ? "one or two" : `from ${min} to ${max}`}`,
    modes.random && "at random",
    modes.differentPlayers && "each targeting a different player",
    modes.options.some(({ pawprints }) => pawprints) && "{P} worth",
    modes.byOpponent && "(an opponent, now the chosen player, makes the choice)",
    modes.fresh && `not chosen ${modes.fresh === "ever" ? "before" : "yet this turn"}`,
    modes.repeat && "(repeats allowed)",
    "—",
    ...all(modes.options, modeText, scope),
  );
}

export function bodyText(body: Body, scope: Scope): string {
  const inner = withTargets(body.targets, scope);
  return sentences(instructions(body, inner), body.modes && modesText(body.modes, inner)) || "do nothing";
}
