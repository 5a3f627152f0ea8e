/** Choosing which face is cast, and for which cost in place of its own (601.2b, 118.9). */

import { describeCost } from "../../cards/describe/index.ts";
import type { Cost } from "../../cards/index.ts";
import { pickOne } from "../ask.ts";
import { isA } from "../characteristics.ts";
import { addToTally } from "../context.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { tallyKey } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/casting.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { faceNameOf, noSuchWayToCast, optionsForWays } from "../wording/ways.ts";
import type { Announcement } from "./announcement.ts";
import { type Permission, type Way, waysToCast } from "./ways.ts";

const same = (first: string | undefined, second: string): boolean => first?.toLowerCase() === second.toLowerCase();

export function chooseWay(
  game: Game,
  player: PlayerId,
  info: ObjectInformation,
  announcement: Announcement,
  given?: Permission,
): Way {
  const { object } = info;
  const name = object.card.faces[0].name;
  const faceName = (way: Way): string => faceNameOf(object.card, way);
  const all = waysToCast(game, player, info, given);
  const { using, face } = announcement;
  // With no free way of its own, a spell may still get one from an effect, once it is on the stack.
  const costsNothing = ({ cost }: Way): boolean => cost !== undefined && Object.keys(cost).length === 0;
  const isFree = (way: Way): boolean =>
    all.some(costsNothing) ? costsNothing(way) : ["normal", "fuse"].includes(way.using);
  const ways = all.filter(
    (way) =>
      (!face || same(face, faceName(way))) &&
      (!using || same(using, way.using) || (same(using, "free") && isFree(way))),
  );
  if (ways.length === 0) {
    if (all.length > 0) throw new Refusal(noSuchWayToCast(object.card, all), "601.3", "601.2b");
    if (isA(info.characteristics, "land")) throw new Refusal(refusals.landsAreNotCast(name), "305.9", "305.1", "601.3");
    throw new Refusal(refusals.noPermissionToCast(game.view, player, name, object.owner, object.zone), "601.3");
  }
  const options = optionsForWays(object.card, ways);
  return pickOne(game, { player, rule: "601.2b", prompt: () => prompts.howCast(name) }, options) as Way;
}

/** The cost that the total starts from: the mana cost, or the one alternative cost that replaces it (118.9). */
export function baseCost(game: Game, player: PlayerId, id: ObjectId, way: Way, { using }: Announcement): Cost {
  const { manaCost, name } = currentOrLastKnown(game.view, id).characteristics;
  const offered = way.cost
    ? []
    : game.view.rulesOn(id, "alternative cost").flatMap(({ rule, query }) => {
        const tally = rule.oncePerTurn && tallyKey("taken", query.context.source, "alternative cost");
        if (tally && game.state.turn.tallies[tally]) return [];
        const value = nameOf(game.view, query.context.source);
        return {
          item: { cost: rule.cost, tally },
          value,
          entity: query.context.source,
          label: `${value} (${describeCost(rule.cost, { self: name })})`,
          aliases: ["free", "true"],
        };
      });
  if (same(using, "free") && !way.cost && offered.length === 0)
    throw new Refusal(refusals.cannotCastFree(name), "118.9", "601.2b");
  const normal = {
    item: { cost: way.cost ?? { ownManaCost: true as const } },
    value: "normal",
    label: phrases.ownManaCost(),
    aliases: ["false"],
  };
  const options =
    same(using, "free") && offered.length > 0 ? offered : same(using, "normal") ? [normal] : [normal, ...offered];
  const { cost = {}, tally } =
    pickOne<{ readonly cost?: Cost; readonly tally?: string }>(
      game,
      { player, rule: "118.9", prompt: () => prompts.whichAlternativeCost(name) },
      options,
    ) ?? {};
  if (tally) addToTally(game, tally);
  if (cost.ownManaCost && manaCost === "") throw new Refusal(refusals.unpayableManaCost(name), "118.6");
  return cost.ownManaCost ? { ...cost, ownManaCost: undefined, mana: `${cost.mana ?? ""}${manaCost}` } : cost;
}
