/** "Choose a color", "choose a creature type", "choose a card name" and their kin. */

import { describeFilter } from "../../cards/describe/index.ts";
import {
  BASIC_LAND_TYPES,
  CARD_TYPES,
  COLOR_NAMES,
  COLORS,
  familyOf,
  SUPERTYPES,
  subtypesOf,
  ZONES,
} from "../../cards/index.ts";
import { type Asking, type Offered, offer, offerWords, pickName, pickNumber, pickOne } from "../ask.ts";
import { printedCharacteristics } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { choicesOf, followObject, playersIn } from "../query/query.ts";
import { LIMITS, Refusal, Unsupported } from "../refusal.ts";
import type { Context } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import { type Acting, actors, type EffectOf, type Outcome } from "./objects.ts";

export function wordOptions(kind: "color" | "creature type" | "card type" | "basic land type"): Offered<string>[] {
  if (kind === "color") return COLORS.map((color) => ({ item: color, value: color, label: COLOR_NAMES[color] }));
  return offerWords(
    kind === "card type"
      ? CARD_TYPES
      : kind === "creature type"
        ? subtypesOf("creature")
        : [...BASIC_LAND_TYPES.keys()],
  );
}

/** 205.3e: the choice is one existing subtype, of the right card type. */
function notACreatureType(answer: unknown): Refusal {
  const text = String(answer).trim();
  const words = text.split(/\s+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase());
  const family = familyOf(words.join(" "));
  const lower = text.toLowerCase();
  const reason = family
    ? `is ${/^[ae]/.test(family) ? "an" : "a"} ${family} type, not a creature type`
    : [...CARD_TYPES, ...SUPERTYPES].some((type) => type === lower)
      ? "is a card type or supertype, not a creature type"
      : words.length > 1 && words.every((word) => familyOf(word) === "creature")
        ? "is more than one creature type"
        : "is not an existing creature type";
  return new Refusal(`"${text}" ${reason}. Choose one creature type, such as "Elf".`, "205.3e", "205.3m");
}

/** 201.4: the name of a card that exists, and that has the quality asked for. */
function chooseName(game: Game, context: Acting, asking: Asking, effect: EffectOf<"choose">): string {
  const query = game.query(context);
  const info = currentOrLastKnown(game.view, context.source);
  const fits = (face: Parameters<typeof printedCharacteristics>[0]): boolean =>
    query.matches(
      { object: { ...info.object, kind: "card" }, characteristics: printedCharacteristics(face, context.actor) },
      { ...effect.names, zone: undefined },
    );
  const cards = ZONES.flatMap((zone) => game.state.zones[zone]).flatMap((id) =>
    game.state.objects[id]?.kind === "card" ? game.state.objects[id].card.faces : [],
  );
  const { name, face } = pickName(game, asking, offerWords([...new Set(cards.filter(fits).map((card) => card.name))]));
  if (!effect.names || !game.trace) return name;
  if (!face)
    throw new Unsupported(
      `The engine can't read ${name}, so can't tell whether its name may be chosen here. Name another card.`,
    );
  if (!fits(face))
    throw new Refusal(
      `${name} can't be named here: it must be the name of ${describeFilter({ kind: "card", ...effect.names })}.`,
      "201.4a",
      "201.4",
    );
  return name;
}

function ask(game: Game, context: Acting, effect: EffectOf<"choose">): string | number | undefined {
  const { choice, among, colors, otherThan } = effect;
  const what = choice === "name" ? "card name" : choice;
  const asking = {
    player: context.actor,
    rule: "608.2d",
    prompt: (): string => `Choose a ${what} for ${nameOf(game.view, context.source)}.`,
  };
  switch (choice) {
    case "name":
      return chooseName(game, context, { ...asking, rule: "201.4" }, effect);
    case "number":
      return among
        ? pickOne(
            game,
            asking,
            among.map((word) => ({ item: Number(word), value: Number(word), label: word })),
          )
        : pickNumber(game, asking, 0, LIMITS.amount);
    case "player":
      return pickOne(game, asking, offer(game, playersIn(game.query(context), effect.players ?? "each player")));
    case "word":
      return pickOne(game, asking, offerWords(among ?? []));
    default: {
      const options = wordOptions(choice).filter(
        ({ item }) => item !== otherThan && (!colors || colors.some((color) => color === item)),
      );
      const cited =
        choice === "creature type"
          ? { rule: "205.3e", explain: notACreatureType }
          : choice === "color"
            ? { rule: "105.4" }
            : {};
      return pickOne(game, { ...asking, ...cited }, options);
    }
  }
}

export function makeChoice(game: Game, context: Context, effect: EffectOf<"choose">): Outcome {
  const answers = actors(game, context, effect.who).flatMap((acting) => ask(game, acting, effect) ?? []);
  const value = answers.at(-1);
  if (value === undefined) return { done: false };
  context.memory.chosen = { ...context.memory.chosen, [effect.choice]: value };
  const source = followObject(game.query(context), context.source);
  const chosen = { ...(game.state.objects[source] && choicesOf(game.query(context), source)), [effect.choice]: value };
  game.updateObject(source, { chosen, chosenAt: game.timestamp() });
  return effect.choice === "player"
    ? { entities: [value as Acting["actor"]] }
    : { amount: typeof value === "number" ? value : 0 };
}
