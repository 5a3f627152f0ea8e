/** Putting a sticker on an object (123). */

import { describeAbility } from "../../cards/describe/index.ts";
import { type Sticker, ZONES } from "../../cards/index.ts";
import { type Offered, pickNumber, pickOne } from "../ask.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { wordsOf } from "../layers/text.ts";
import { Refusal, Unsupported } from "../refusal.ts";
import type { Context, ObjectId, OwnedSticker, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import * as story from "../wording/story/effects.ts";
import { actors, type EffectOf, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

/** What a script calls it: "Happy", "4/4", "flying", "art". `self` is what an ability calls the object that has it. */
export function stickerLabel(sticker: Sticker, self?: string): string {
  switch (sticker.kind) {
    case "name":
      return sticker.words;
    case "art":
      return "art";
    case "stats":
      return `${sticker.power}/${sticker.toughness}`;
    case "ability":
      return sticker.abilities.map((ability) => describeAbility(ability, { self })).join(", ");
    case "unread":
      return phrases.unreadableSticker(sticker.tickets);
  }
}

function ticketCost(sticker: Sticker): number {
  return "tickets" in sticker ? sticker.tickets : 0;
}

/** Each of the player's stickers, with why it can't be used now (123.3, 123.3c). */
function stickerOptions(
  game: Game,
  player: PlayerId,
  kind: EffectOf<"sticker">["kind"],
): Offered<OwnedSticker & { index: number }>[] {
  const { stickers, counters } = game.player(player);
  const inUse = ZONES.flatMap((zone) => game.state.zones[zone]).flatMap((id) => {
    const object = game.state.objects[id];
    return object?.owner === player ? object.stickers.map(({ index }) => index) : [];
  });
  return stickers.flatMap((owned, index) => {
    const { sticker, sheet } = owned;
    const ownKind = sticker.kind === "unread" ? "ability" : sticker.kind;
    if (kind && kind !== ownKind) return [];
    const name = stickerLabel(sticker);
    const nth = stickers
      .slice(0, index + 1)
      .filter((other) => other.sheet === sheet && "tickets" in other.sticker && other.sticker.kind !== "stats").length;
    const cost = ticketCost(sticker);
    const words = stickerLabel(sticker, "this permanent");
    const from = `(${sheet}${cost ? `, ${"{TK}".repeat(cost)}` : ""})`;
    const barred = inUse.includes(index)
      ? new Refusal(refusals.stickerInUse(words), "123.3")
      : cost > (counters.ticket ?? 0)
        ? new Refusal(refusals.tooFewTickets(game.view, words, cost, player, counters.ticket), "123.3c")
        : undefined;
    const aliases = [name, `${sheet}: ${name}`, ...(ownKind === "ability" ? [`${sheet}: ability ${nth}`] : [])];
    return [
      {
        item: { ...owned, index },
        value: `${sheet}: ${name}`,
        label: `${name} ${from}`,
        shown: () => ({ text: `${words} ${from}` }),
        aliases,
        barred,
      },
    ];
  });
}

function place(game: Game, player: PlayerId, id: ObjectId, kind: EffectOf<"sticker">["kind"]): boolean {
  const name = nameOf(game.view, id);
  if (currentOrLastKnown(game.view, id).object.owner !== player) {
    game.log("near miss", "123.3b", () => story.stickerOnUnowned(game.view, player, name));
    return false;
  }
  const all = stickerOptions(game, player, kind);
  const open = all.filter(({ barred }) => !barred);
  const options = open.filter(({ value }, index) => open.findIndex((other) => other.value === value) === index);
  const explain = (answer: unknown): Refusal | undefined =>
    all.find(({ aliases }) => aliases?.some((alias) => alias.toLowerCase() === String(answer).toLowerCase()))?.barred;
  const chosen = pickOne(game, { player, rule: "123.3", explain, prompt: () => prompts.whichSticker(name) }, options);
  if (!chosen) {
    game.log("near miss", "123.2c", () => story.noSticker(game.view, player));
    return false;
  }
  const { sticker } = chosen;
  if (sticker.kind === "unread") throw new Unsupported(refusals.unreadableSticker(chosen.sheet, sticker.unread));
  performEvents(game, [
    { kind: "remove counters", player, counter: "ticket", amount: ticketCost(sticker), rule: "123.3c" },
  ]);
  const { object, characteristics } = currentOrLastKnown(game.view, id);
  const asking = {
    player: characteristics.controller,
    rule: "123.6b",
    prompt: (): string => prompts.whereInName(characteristics.name, stickerLabel(sticker)),
  };
  const position = sticker.kind === "name" ? pickNumber(game, asking, 0, wordsOf(characteristics.name).length) : 0;
  game.updateObject(id, { stickers: [...object.stickers, { ...chosen, position, timestamp: game.timestamp() }] });
  const rule = { name: "123.6", ability: "123.7", stats: "123.8", art: "123.9" }[sticker.kind];
  game.log("event", rule, () => story.putsSticker(game.view, player, stickerLabel(sticker, name), name));
  performEvents(game, [{ kind: "sticker", object: id, player }]);
  return true;
}

export function putSticker(game: Game, context: Context, effect: EffectOf<"sticker">): Outcome {
  const entities = actors(game, context, effect.who).flatMap((acting) =>
    pickObjects(game, acting, effect.on, { verb: phrases.toPutStickerOn() }).filter((id) =>
      place(game, acting.actor, id, effect.kind),
    ),
  );
  return { entities, done: entities.length > 0 };
}
