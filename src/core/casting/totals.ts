/** Costs paid with any objects that add up to enough: crewing, saddling, teamwork and collecting evidence. */

import { offer, pickMany } from "../ask.ts";
import { isA } from "../characteristics.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/event.ts";
import type { ObjectId } from "../state/ids.ts";
import * as phrases from "../wording/phrases/casting.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";

interface Total {
  readonly able: readonly ObjectInformation[];
  readonly worth: (info: ObjectInformation) => number;
  readonly least: number;
  readonly rule: string;
  /** The words that tell the player what is being chosen, such as "creatures to tap, with total power". */
  readonly what: string;
}

function pickEnough(game: Game, context: Context, { able, worth, least, rule, what }: Total): readonly ObjectId[] {
  const total = (ids: readonly ObjectId[]): number =>
    sum(able.filter(({ object }) => ids.includes(object.id)).map(worth));
  const useful = able.filter((info) => worth(info) > 0).map(({ object }) => object.id);
  const ids = able.map(({ object }) => object.id);
  const short = (): Refusal =>
    new Refusal(refusals.totalTooLow(game.view, context.source, what, least), rule, "601.2h");
  if (total(useful) < least) throw short();
  const forced = ids.every((id) => total(ids.filter((other) => other !== id)) < least);
  const asking = {
    player: context.you,
    rule,
    suggested: useful.map((id) => ids.indexOf(id)),
    prompt: (): string => prompts.chooseEnough(what, least),
  };
  const chosen = forced ? ids : pickMany(game, asking, offer(game, ids), 0, ids.length);
  if (total(chosen) < least) throw short();
  return chosen;
}

const RULES = { crew: "702.122a", saddle: "702.171a", teamwork: "702.194a" } as const;

export function tapForPower(game: Game, context: Context, name: keyof typeof RULES, least: number): void {
  const { source, you } = context;
  const able = objectsIn(game.view, "battlefield").filter(
    ({ object, characteristics }) =>
      characteristics.controller === you &&
      isA(characteristics, "creature") &&
      !object.tapped &&
      object.id !== source &&
      !(name === "crew" && game.view.rulesOn(object.id, "can't crew").length > 0),
  );
  const rule = RULES[name];
  const worth = ({ object, characteristics }: ObjectInformation): number => {
    const adds = game.view
      .rulesOn(object.id, "crew power")
      .flatMap(({ rule: { add, only = name } }) => (only === name && name !== "teamwork" ? [add] : []));
    return (
      ((adds.includes("toughness") ? characteristics.toughness : characteristics.power) ?? 0) +
      sum(adds.filter((add) => add !== "toughness"))
    );
  };
  const chosen = pickEnough(game, context, { able, worth, least, rule, what: phrases.creaturesToTap() });

  performEvents(
    game,
    chosen.flatMap((object): GameEvent[] => [
      { kind: "tap", object, player: you, cause: source },
      ...(name === "teamwork" ? [] : [{ kind: "action", name, object, source } as const]),
    ]),
  );
}

export function collectEvidence(game: Game, context: Context, least: number): void {
  const { source, you } = context;
  const able = objectsIn(game.view, "graveyard").filter(({ object }) => object.owner === you && object.kind === "card");
  const chosen = pickEnough(game, context, {
    able,
    worth: ({ characteristics }) => characteristics.manaValue,
    least,
    rule: "701.59a",
    what: phrases.evidenceToExile(),
  });
  performEvents(game, [
    ...chosen.map((id) => zoneChange(game, id, "exile", { cause: source })),
    { kind: "action", name: "collect evidence", player: you },
  ]);
}
