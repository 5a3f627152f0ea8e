/** Casting a spell, in the order of rule 601.2. */

import { describeCost } from "../../cards/describe/index.ts";
import type { Body, Cost } from "../../cards/index.ts";
import { confirm, pickNumber, pickOne } from "../ask.ts";
import { opened } from "../context.ts";
import { happen, moving } from "../events/happen.ts";
import type { Game } from "../game.ts";
import { nameOf, recall, see } from "../lens.ts";
import { applyRiders } from "../mana/riders.ts";
import { pricesOf } from "../mana/spend.ts";
import { includes, tally } from "../query/query.ts";
import { LIMITS, Refusal } from "../refusal.ts";
import type { LastingChange, ObjectId, PlayerId, Seen } from "../state.ts";
import { abilitiesOf, has, isA, keywordsOf } from "../traits.ts";
import { obstacleTo } from "../what-if.ts";
import { addedText } from "./added-text.ts";
import { announceTargets, chooseX, record, recordPayment, targetsText, tellTargets } from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import { chooseModes } from "./modes.ts";
import { itemised, manaOf, pay } from "./pay.ts";
import { bodyOf, stackContext } from "./targets.ts";
import { notSorceryTime, requireNoSplitSecond, requireSorceryTime } from "./timing.ts";
import { adjusted, costChanges, generic, withHelpers } from "./total-cost.ts";
import { type Permission, type Way, waysToCast } from "./ways.ts";

const same = (first: string | undefined, second: string): boolean => first?.toLowerCase() === second.toLowerCase();

function chooseWay(game: Game, player: PlayerId, seen: Seen, announcement: Announcement, given?: Permission): Way {
  const { object } = seen;
  const name = object.card.faces[0].name;
  const faceName = (way: Way): string =>
    way.using === "fuse"
      ? object.card.name
      : object.card.layout === "prototype" && way.face === 1
        ? `${name} prototyped`
        : (object.card.faces[way.face]?.name ?? name);
  const all = waysToCast(game, player, seen, given);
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
    if (isA(seen.traits, "land"))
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

/** 601.3, 601.2e: the spell as it now is on the stack must be one that the player may cast at this time. */
function checkAllowed(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  way: Way,
  before: Seen,
  lateness: string | undefined,
): void {
  const { view } = game;
  const spell = recall(view, id);
  const name = nameOf(view, id);
  const [ban] = view.rulesOn(id, "can't be cast");
  if (ban)
    throw new Refusal(
      `${name} can't be cast now, because of ${nameOf(view, ban.query.context.source)}.`,
      "601.3",
      "101.2",
      "601.2e",
    );
  if (way.spell && !game.query(way.spell.query.context).matches(spell, way.spell.filter))
    throw new Refusal(`${name} isn't a spell that may be cast this way.`, "601.3", "601.2e");
  for (const { rule, query } of view.rulesOn(player, "spell limit")) {
    const counts = (seen: Seen | undefined): boolean => seen !== undefined && query.matches(seen, rule.spells ?? {});
    const earlier = game.state.history.filter(
      (event) => event.kind === "cast" && event.player === player && counts(event.subject),
    );
    if (counts(spell) && earlier.length >= rule.count)
      throw new Refusal(
        `${nameOf(view, query.context.source)} stops ${nameOf(view, player)} from casting another such spell this turn.`,
        "601.3",
        "101.2",
      );
  }
  const granted = before.traits.abilities.some(
    ({ ability, granted: at }) => at !== undefined && ability.kind === "keyword" && ability.keyword === "flash",
  );
  const quick =
    way.now ||
    way.option?.timing === "instant" ||
    isA(spell.traits, "instant") ||
    has(spell.traits, "flash") ||
    granted ||
    view.rulesOn(id, "as though flash").length > 0;
  const slowed = way.option?.timing === "sorcery" || view.rulesOn(id, "sorcery timing only").length > 0;
  const byType = isA(spell.traits, "creature")
    ? "302.1"
    : isA(spell.traits, "artifact")
      ? "301.1"
      : isA(spell.traits, "enchantment")
        ? "303.1"
        : isA(spell.traits, "planeswalker")
          ? "306.1"
          : "307.1";
  if (!quick || slowed) requireSorceryTime(lateness, `${name} can be cast`, byType, "117.1a", "601.3", "307.5");
}

/** The mana cost, or the one alternative cost that replaces it (118.9). */
function baseCost(game: Game, player: PlayerId, id: ObjectId, way: Way, { using }: Announcement): Cost {
  const { manaCost, name } = recall(game.view, id).traits;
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

function additionalCosts(game: Game, player: PlayerId, id: ObjectId, { paying }: Announcement): Cost[] {
  const { traits, object } = recall(game.view, id);
  const paid = { ...object.announced?.paid };
  const extras = abilitiesOf(traits, "extra cost").map(({ ability }) => ability);
  const unknown = Object.keys(paying ?? {}).find(
    (name) => paying?.[name] && name !== "entwine" && !extras.some(({ optional }) => optional === name),
  );
  if (unknown) throw new Refusal(`${nameOf(game.view, id)} has no ${unknown} cost.`, "601.2b");
  const costs = extras.flatMap(({ cost, optional, repeatable }): Cost[] => {
    if (!optional) return [cost];
    const asking = {
      player,
      rule: "601.2b",
      prompt: (): string =>
        `Pay the ${optional} cost of ${traits.name} (${describeCost(cost)})${repeatable ? " how many times" : ""}?`,
    };
    const wanted = paying && Math.max(0, (paying[optional] ?? 0) - (paid[optional] ?? 0));
    const times =
      wanted === undefined
        ? repeatable
          ? pickNumber(game, asking, 0, LIMITS.amount)
          : Number(confirm(game, asking))
        : Math.min(wanted, repeatable ? LIMITS.amount : 1);
    if (times > 0) paid[optional] = (paid[optional] ?? 0) + times;
    return Array.from({ length: times }, () => cost);
  });
  const excess = Object.keys(paying ?? {}).find(
    (name) => name !== "entwine" && (paying?.[name] ?? 0) > (paid[name] ?? 0),
  );
  if (excess) throw new Refusal(`The ${excess} cost of ${traits.name} can't be paid that many times.`, "601.2b");
  record(game, id, { paid });
  return costs;
}

function modeCosts(game: Game, id: ObjectId, { modes }: Body, chosen: readonly number[]): Cost[] {
  if (!modes) return [];
  const { traits } = recall(game.view, id);
  const entwined =
    chosen.length > tally(game.query(stackContext(game, id)), modes.max) ? keywordsOf(traits, "entwine") : [];
  const escalated = keywordsOf(traits, "escalate").flatMap((keyword) => chosen.slice(1).map(() => keyword));
  if (entwined.length > 0) record(game, id, { paid: { ...game.state.objects[id]?.announced?.paid, entwine: 1 } });
  return [...chosen.map((mode) => modes.options[mode]), ...entwined, ...escalated].flatMap((part) => part?.cost ?? []);
}

/** 611.2f: effects that were waiting for such a spell start to apply to it. */
function claimWaitingEffects(game: Game, id: ObjectId): void {
  const claimed = game.state.changes.filter(
    ({ affects, context }) => "next" in affects && includes(game.query(context), affects.next, id),
  );
  if (claimed.length === 0) return;
  const changes = game.state.changes.map(
    (lasting): LastingChange =>
      claimed.includes(lasting) ? { ...lasting, affects: { fixed: [id] }, until: "forever" } : lasting,
  );
  game.update({ changes });
}

/** 903.8. */
function commanderTax(game: Game, player: PlayerId, { object }: Seen): number {
  if (object.zone !== "command" || !object.commander) return 0;
  const { commanderCasts } = game.player(player);
  const before = commanderCasts[object.key] ?? 0;
  game.updatePlayer(player, { commanderCasts: { ...commanderCasts, [object.key]: before + 1 } });
  if (before > 0) game.log("event", "903.8", () => `The commander tax adds {${2 * before}}.`);
  return 2 * before;
}

export function castSpell(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  announcement: Announcement,
  given?: Permission,
): void {
  const before = see(game.view, card);
  if (!before) throw new Refusal(`${nameOf(game.view, card)} is no longer there to be cast.`, "601.3");
  requireNoSplitSecond(game);
  const way = chooseWay(game, player, before, announcement, given);
  const lateness = notSorceryTime(game, player);
  const from = before.object.zone === "outside" ? undefined : before.object.zone;
  const faceDown = way.option?.faceDown && (way.using === "disguise" ? "disguise" : "morph");
  const id = happen(game, [
    moving(game, card, "stack", {
      player,
      arriving: { controller: player, face: way.face, faceDown, fused: way.using === "fuse" },
    }),
  ])[0]?.object;
  if (id === undefined || game.state.objects[id]?.zone !== "stack")
    throw new Refusal(`${nameOf(game.view, card)} can't be put on the stack.`, "601.2a");
  if (way.using === "bestow") game.updateObject(id, { bestowed: true });
  record(game, id, {
    from,
    by: player,
    exileAfter: way.exileAfter,
    paid: way.using === "normal" ? {} : { [way.using]: 1 },
  });
  claimWaitingEffects(game, id);
  // 601.3a: whether a spell with X is allowed may turn on its value.
  const hasX = recall(game.view, id).traits.manaCost.includes("{X}");
  if (!hasX) checkAllowed(game, player, id, way, before, lateness);

  const body = bodyOf(recall(game.view, id));
  const base = baseCost(game, player, id, way, announcement);
  const extras = additionalCosts(game, player, id, announcement);
  const modes = chooseModes(game, id, body, announcement);
  const added = addedText(game, player, id);
  const costs = itemised(game, stackContext(game, id), player, [
    base,
    way.option?.extra ?? {},
    ...extras,
    ...modeCosts(game, id, body, modes),
    ...added.flatMap(({ cost }) => cost ?? []),
  ]);
  const x = chooseX(game, player, nameOf(game.view, id), costs, announcement.x);
  record(game, id, { x });
  if (hasX) checkAllowed(game, player, id, way, before, lateness);
  announceTargets(game, id, body, modes, announcement, added);
  game.log("action", "601.2", () => {
    const paid = Object.keys(game.state.objects[id]?.announced?.paid ?? {}).map((name) =>
      name === "free" ? " without paying its mana cost" : ` with ${name}`,
    );
    return `${nameOf(game.view, player)} casts ${nameOf(game.view, id)}${from === "hand" ? "" : ` from the ${from}`}${paid.join("")}${x === undefined ? "" : ` with X = ${x}`}${targetsText(game, id)}.`
      .replace("the exile", "exile")
      .replace("the command", "the command zone");
  });

  const context = opened(game, stackContext(game, id, game.state.objects[id]?.announced?.parts[0]));
  costs.push(
    ...itemised(
      game,
      context,
      player,
      game.view.rulesOn(id, "additional cost").map(({ rule }) => rule.cost),
    ),
  );
  const symbols = [
    ...manaOf(game, context, costs),
    generic(commanderTax(game, player, before)),
    ...costChanges(game, id, "costs more"),
  ];
  const purpose = { spell: id, asAny: way.anyMana ? ("type" as const) : undefined };
  const { prices, helpers } = withHelpers(
    game,
    player,
    id,
    adjusted(game, id, pricesOf(symbols)),
    purpose,
    announcement.helpers,
  );
  // 601.2g: mana abilities come first, so nothing that helps can also have been sacrificed for mana.
  const spent = game.within({ reserved: helpers }, () =>
    pay(game, context, player, { costs, prices, purpose, announcement }),
  );
  recordPayment(game, id, context, {
    manaSpent: spent.map(({ type }) => type),
    uncounterable: spent.some(({ uncounterable }) => uncounterable),
  });
  applyRiders(game, spent, id, player);
  happen(game, [
    { kind: "cast", object: id, player, from, x },
    { kind: "action", name: "spend mana", player, amount: spent.length },
  ]);
  tellTargets(game, id);
}

/** Why the player couldn't begin to cast the card from their hand now, whatever it would cost or target (702.62c). */
export function obstacleToBeginning(game: Game, player: PlayerId, seen: Seen): Refusal | undefined {
  return obstacleTo(game, (trial) => {
    requireNoSplitSecond(trial);
    const lateness = notSorceryTime(trial, player);
    const id = happen(trial, [moving(trial, seen.object.id, "stack", { arriving: { controller: player } })])[0]?.object;
    if (id === undefined) return;
    record(trial, id, { from: "hand" });
    checkAllowed(trial, player, id, { face: 0, using: "normal" }, seen, lateness);
  });
}
