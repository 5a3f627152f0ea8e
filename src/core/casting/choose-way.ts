/** Choosing which face is cast, and for which cost in place of its own (601.2b, 118.9). */

import { describeCost } from "../../cards/describe/index.ts";
import type { Cost } from "../../cards/index.ts";
import { pickOne } from "../ask.ts";
import { isA } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { nameOf } from "../wording/names.ts";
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
  const faceName = (way: Way): string =>
    way.using === "fuse"
      ? object.card.name
      : object.card.layout === "prototype" && way.face === 1
        ? `${name} prototyped`
        : (object.card.faces[way.face]?.name ?? name);
  const all = waysToCast(game, player, info, given);
  const { using, face } = announcement;
  // With no free way of its own, a spell may still get one from an effect, once it is on the stack.
  const costsNothing = ({ cost }: Way): boolean => cost !== undefined && Object.keys(cost).length === 0;
  const isFree = (way: Way): boolean => (all.some(costsNothing) ? costsNothing(way) : way.using === "normal");
  const ways = all.filter(
    (way) =>
      (!face || same(face, faceName(way))) &&
      (!using || same(using, way.using) || (same(using, "free") && isFree(way))),
  );
  if (ways.length === 0) {
    if (all.length > 0)
      throw new Refusal(
        `${name} can't be cast that way now. It can be cast as: ${all.map((way) => `${faceName(way)} (${way.using})`).join(", ")}.`,
        "601.3",
        "601.2b",
      );
    if (isA(info.characteristics, "land"))
      throw new Refusal(`${name} is a land, which is played and never cast.`, "305.9", "305.1", "601.3");
    throw new Refusal(
      `Nothing lets ${nameOf(game.view, player)} cast ${name} from ${object.owner === player ? "the" : "another player's"} ${object.zone}.`,
      "601.3",
    );
  }
  const options = ways.map((item) => {
    const several = ways.some((other) => faceName(other) !== faceName(item));
    const label =
      item.using === "prototype"
        ? faceName(item)
        : item.using === "fuse"
          ? `both halves${item.cost ? ` (${describeCost(item.cost)})` : ""}`
          : item.using === "normal"
            ? several
              ? faceName(item)
              : "normally"
            : `${several ? `${faceName(item)}: ` : ""}${item.using} (${describeCost(item.cost ?? item.option?.extra ?? {})})`;
    if (item.tally && item.name && item.using === "normal" && !several)
      return { item, label: item.name, value: item.name, aliases: [/\((.+)\)$/.exec(item.name)?.[1] ?? item.name] };
    return {
      item,
      label,
      value:
        several && (item.using === "normal" || ways.every((other) => other.using === item.using))
          ? faceName(item)
          : item.using,
      aliases: [item.using, faceName(item), String(item.using !== "normal")],
    };
  });
  return pickOne(game, { player, rule: "601.2b", prompt: () => `How is ${name} cast?` }, options) as Way;
}

/** The mana cost, or the one alternative cost that replaces it (118.9). */
export function baseCost(game: Game, player: PlayerId, id: ObjectId, way: Way, { using }: Announcement): Cost {
  const { manaCost, name } = currentOrLastKnown(game.view, id).characteristics;
  const offered = way.cost
    ? []
    : game.view.rulesOn(id, "alternative cost").map(({ rule, query }) => {
        const value = nameOf(game.view, query.context.source);
        return {
          item: rule.cost,
          value,
          entity: query.context.source,
          label: `${value} (${describeCost(rule.cost)})`,
          aliases: ["free", "true"],
        };
      });
  if (same(using, "free") && !way.cost && offered.length === 0)
    throw new Refusal(`Nothing lets ${name} be cast without paying its mana cost now.`, "118.9", "601.2b");
  const normal = {
    item: way.cost ?? { ownManaCost: true as const },
    value: "normal",
    label: "its mana cost",
    aliases: ["false"],
  };
  const options =
    same(using, "free") && offered.length > 0 ? offered : same(using, "normal") ? [normal] : [normal, ...offered];
  const cost =
    pickOne<Cost>(game, { player, rule: "118.9", prompt: () => `Which cost is paid for ${name}?` }, options) ?? {};
  if (cost.ownManaCost && manaCost === "")
    throw new Refusal(`${name} has no mana cost, and that is a cost that can't be paid.`, "118.6");
  return cost.ownManaCost ? { ...cost, ownManaCost: undefined, mana: `${cost.mana ?? ""}${manaCost}` } : cost;
}
