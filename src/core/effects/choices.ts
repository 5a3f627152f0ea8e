/** "Choose a color", "choose a creature type", "choose a card name" and their kin. */

import { BASIC_LAND_TYPES, CARD_TYPES, COLOR_NAMES, COLORS, subtypesOf, ZONES } from "../../cards/index.ts";
import { type Asking, type Offered, offer, offerWords, pickName, pickNumber, pickOne } from "../ask.ts";
import { printedCharacteristics } from "../characteristics.ts";
import { save } from "../context.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { choicesOf, followObject, nonNegative, playersIn } from "../query/query.ts";
import { LIMITS, Refusal, Unsupported } from "../refusal.ts";
import type { Context, Entity, PlayerId } from "../state.ts";
import { whyNotACreatureType } from "../wording/choices.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import { chosenAtRandom } from "../wording/story/effects.ts";
import { type Acting, actors, type EffectOf } from "./objects.ts";
import type { Outcome } from "./outcome.ts";
import { canPayLife } from "./possible.ts";

export function wordOptions(
  kind: "color" | "creature type" | "card type" | "basic land type" | "land type",
): Offered<string>[] {
  if (kind === "land type") return offerWords(subtypesOf("land"));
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
function notACreatureType(answer: Entity | string | number): Refusal {
  return new Refusal(whyNotACreatureType(String(answer).trim()), "205.3e", "205.3m");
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
  if (!face) throw new Unsupported(refusals.unreadableName(name));
  if (!fits(face)) throw new Refusal(refusals.wrongKindOfName(name, effect.names), "201.4a", "201.4");
  return name;
}

function mostLife(game: Game, player: PlayerId): number {
  let amount = Math.max(0, Math.min(game.player(player).life, LIMITS.amount));
  while (!canPayLife(game, player, amount)) amount -= 1;
  return amount;
}

function ask(game: Game, context: Acting, effect: EffectOf<"choose">): string | number | undefined {
  const { choice, among, colors, otherThan } = effect;
  const what = effect.payableLife ? phrases.lifeToPay() : choice === "name" ? phrases.cardName() : choice;
  const asking = {
    player: context.actor,
    rule: "608.2d",
    prompt: (): string => prompts.makeChoice(game.view, what, context.source),
  };
  if (effect.random) {
    const [word = "0"] = game.shuffled(among ?? []);
    game.log("event", "608.2d", () => chosenAtRandom(word));
    return Number(word);
  }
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
        : pickNumber(
            game,
            asking,
            effect.least ?? 0,
            effect.payableLife
              ? mostLife(game, context.actor)
              : nonNegative(game.query(context), effect.most ?? LIMITS.amount),
          );
    case "player":
      return pickOne(game, asking, offer(game, playersIn(game.query(context), effect.players ?? "each player")));
    case "permanent":
      return pickOne(
        game,
        asking,
        offer(game, game.query(context).refs({ ref: "all", filter: effect.permanents ?? {} })),
      );
    case "word":
      return pickOne(game, asking, offerWords(among ?? []));
    default: {
      const options = wordOptions(choice).filter(
        ({ item }) =>
          item !== (otherThan ?? effect.notType) &&
          (!among || among.includes(item)) &&
          (!colors || colors.some((color) => color === item)),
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
  if (effect.secret) {
    for (const acting of actors(game, context, effect.who))
      save(context, `number of ${acting.actor}`, [], { amount: Number(ask(game, acting, effect)) });
    return {};
  }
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
