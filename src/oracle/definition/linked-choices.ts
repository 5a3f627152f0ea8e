/** "The chosen type" and the like mean what another ability of the same face chose (607.2d). */

import type { Ability, Choice } from "../../cards/index.ts";
import { look, partsOf, rewrite } from "../../cards/visit.ts";
import type { Cue } from "../tree/wrappers.ts";

const TYPES = ["creature type", "card type", "basic land type", "land type"] as const;
const ASKS = "asks if paid ";

type TypeChoice = (typeof TYPES)[number];

function isOfType(choice: Choice | undefined): choice is TypeChoice {
  return TYPES.some((type) => type === choice);
}

/** The kinds of choice that the abilities read, those that they grant included. */
function choicesRead(abilities: readonly Ability[]): Set<Choice> {
  const read = new Set<Choice>();
  const note = (choice: Choice | false | undefined): void => {
    if (choice) read.add(choice);
  };
  look("abilities", abilities, {
    ref: (ref) => note(ref === "chosen player" && "player"),
    amount: (amount) =>
      note(
        amount === "chosen number"
          ? "number"
          : typeof amount === "object" && amount.amount === "devotion" && amount.colors === "chosen" && "color",
      ),
    filter: ({ chosen }) => note(chosen),
    change: (change) =>
      note("chosen" in change ? change.chosen : "colors" in change && change.colors === "chosen" && "color"),
    mana: ({ mana }) => note(mana === "chosen color" && "color"),
    pattern: ({ mana }) => note(mana === "chosen color" && "color"),
    modification: (one) => note(one.mod === "mana" && one.type === "chosen color" && "color"),
  });
  return read;
}

function retyped(abilities: readonly Ability[], chosen: TypeChoice): readonly Ability[] {
  return rewrite("abilities", abilities, {
    filter: (filter, inside) => inside(isOfType(filter.chosen) ? { ...filter, chosen } : filter),
    change: (change, inside) =>
      inside(
        "chosen" in change && change.chosen && chosen !== "card type" && chosen !== "land type"
          ? { ...change, chosen }
          : change,
      ),
  });
}

/** The abilities with "the chosen type" made the kind that is chosen, and the words for any choice that is never made. */
export function linked(abilities: readonly Ability[]): { abilities: readonly Ability[]; unread: string[] } {
  const made = partsOf("abilities", abilities, "effect").flatMap((effect) =>
    effect.do === "choose" ? [effect.choice] : [],
  );
  const [kind, ...others] = TYPES.filter((type) => made.includes(type));
  const whole = kind && others.length === 0 ? retyped(abilities, kind) : abilities;
  const unmade = [...choicesRead(whole)].filter((choice) => !made.includes(choice));
  return { abilities: whole, unread: unmade.map((choice) => `the chosen ${choice}`) };
}

/** The words "the {1}{B} cost was paid", where no alternative cost of the face is that one. */
export function unofferedCosts(cues: readonly Cue[], abilities: readonly Ability[]): string[] {
  const asked = cues.filter((cue) => cue.startsWith(ASKS)).map((cue) => cue.slice(ASKS.length));
  const isOffered = (mana: string): boolean =>
    abilities.some((one) => one.kind === "cast option" && one.cost?.mana === mana);
  return asked.filter((mana) => !isOffered(mana)).map((mana) => `the ${mana} cost was paid`);
}
