/** Rule 106.7: what a permanent could produce, found by letting each of its abilities resolve in a what-if. */

import { MANA_TYPES, type ManaType } from "../../cards/index.ts";
import { resolutionContext } from "../context.ts";
import { manaProducedBy } from "../events/kinds.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, permanent } from "../information.ts";
import { extremeDivisions, type Question, type Replies } from "../question.ts";
import { Unsupported } from "../refusal.ts";
import { contextOf, type ObjectId, type ObjectInformation, type PastEvent, type Saved } from "../state.ts";
import { decisiveReplies, explore } from "../what-if.ts";
import { manaText } from "../wording/events.ts";
import { listed, nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/mana.ts";
import * as refusals from "../wording/refusals/mana.ts";
import * as story from "../wording/story/mana.ts";
import { addsMana } from "./abilities.ts";

/** Costs are ignored, so whatever one would have set (X, counters removed) is taken to be enough for one mana. */
function asIfPaid(info: ObjectInformation, names: readonly (string | undefined)[]): ReturnType<typeof contextOf> {
  const paid: Saved = { entities: [], after: [], amount: 1 };
  const saved = Object.fromEntries(names.flatMap((name) => (name ? [[name, paid]] : [])));
  return { ...contextOf(info), memory: { saved, chosen: {} }, x: 1 };
}

/**
 * The answers to try when only the types of mana matter. Where mana is divided among types, it is enough to try giving
 * all of it to each type in turn.
 */
function repliesForTypes(game: Game, question: Question): Replies {
  return question.shape === "divide"
    ? { replies: extremeDivisions(question), all: true }
    : decisiveReplies(game.view, question);
}

/** The mana of every way in which one of its abilities could resolve now, with replacement effects in every order. */
function productions(game: Game, info: ObjectInformation): PastEvent[] {
  return info.characteristics.abilities.flatMap(({ ability }) => {
    if ((ability.kind !== "activated" && ability.kind !== "triggered") || !addsMana(ability)) return [];
    const cost = ability.kind === "activated" ? ability.cost : undefined;
    const effects = [...ability.effects, ...(ability.modes?.options.flatMap((mode) => mode.effects) ?? [])];
    const context = {
      ...asIfPaid(info, cost?.actions?.map((action) => action.as) ?? []),
      tappedForMana: cost?.tap === true && !ability.targets,
    };
    const { endings, complete } = explore(
      game,
      (trial) => trial.engine.perform(trial, resolutionContext(trial, context), effects),
      { repliesTo: (question) => repliesForTypes(game, question) },
    );
    const found = endings.flatMap(({ state }) =>
      state.history
        .slice(game.state.history.length)
        .filter(({ kind, object }) => kind === "mana" && object === info.object.id),
    );
    if (!complete && typesIn(found).length < 5)
      throw new Unsupported(refusals.tooManyProductions(info.characteristics.name));
    return found;
  });
}

function typesIn(events: readonly PastEvent[]): ManaType[] {
  return MANA_TYPES.filter((type) => events.some((event) => manaProducedBy(event).some((one) => one.type === type)));
}

function symbols(types: readonly ManaType[]): string {
  return types.length === 0 ? phrases.noMana() : listed(types.map((type) => manaText([{ type }])));
}

function replacedBy(game: Game, events: readonly PastEvent[]): string {
  const sources = new Set(
    events
      .flatMap((event) => event.replacedBy ?? [])
      .flatMap((key) => {
        const lasting = game.state.replacements.find(({ timestamp }) => key === `effect@${timestamp}`);
        return lasting?.context.source ?? (Number.parseInt(key, 10) as ObjectId);
      }),
  );
  const names = [...sources].filter((id) => !Number.isNaN(id)).map((id) => nameOf(game.view, id));
  return names.length === 0 ? "" : phrases.withReplacements(names);
}

/**
 * Permanents that refer to each other start from nothing, and are asked again until no answer grows. So they
 * help each other only when some other permanent gives one of them a real type.
 */
export function couldProduce(game: Game, permanents: readonly ObjectId[]): readonly ManaType[] {
  const known = game.circumstances.couldProduce ?? new Map<ObjectId, readonly ManaType[]>();
  for (const id of permanents) if (!known.has(id)) known.set(id, []);
  const lines = new Map<ObjectId, string>();
  for (let growing = !game.circumstances.couldProduce; growing; ) {
    growing = false;
    for (const [id, before] of known) {
      // 608.2h: a permanent that has left, such as one sacrificed as a cost, is asked as it last existed.
      const last = currentOrLastKnown(game.view, id);
      const info = game.state.objects[id] || last.object.zone !== "battlefield" ? permanent(game.view, id) : last;
      const events = info ? game.within({ couldProduce: known }, () => productions(game, info)) : [];
      const types = MANA_TYPES.filter((type) => before.includes(type) || typesIn(events).includes(type));
      if (types.length === before.length && lines.has(id)) continue;
      known.set(id, types);
      growing = true;
      lines.delete(id);
      lines.set(
        id,
        info
          ? story.couldProduce(game.view, info.characteristics.controller, id, symbols(types), replacedBy(game, events))
          : "",
      );
    }
  }
  for (const line of new Set(lines.values())) if (line) game.log("derivation", "106.7", () => line);
  return MANA_TYPES.filter((type) => permanents.some((id) => known.get(id)?.includes(type)));
}
