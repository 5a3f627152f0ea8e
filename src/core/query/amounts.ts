import { type Amount, COLORS, type Ref, type Stat, type Sticker } from "../../cards/index.ts";
import { hasSubtype } from "../characteristics.ts";
import { currentOrLastKnown, objectsIn } from "../information.ts";
import { oneOfEachTeam, playerAt } from "../players.ts";
import {
  type Characteristics,
  componentsOf,
  type Entity,
  isObject,
  isPlayer,
  type ObjectInformation,
  type PastEvent,
} from "../state.ts";
import { colorIdentity } from "./color-identity.ts";
import { devotion } from "./devotion.ts";
import { qualitiesOf, statOf } from "./filters.ts";
import { matchesEvent } from "./patterns.ts";
import { timesPaid } from "./payments.ts";
import {
  chosenFor,
  findObject,
  informationAbout,
  informationAboutAll,
  type Query,
  satisfying,
  tallyKey,
} from "./query.ts";
import { votersFor } from "./votes.ts";

/** 608.2h: what was attached to a permanent when it left, even if those Auras have left too by now. */
function lastAttached(query: Query, ref: Ref): readonly ObjectInformation[] | undefined {
  if (typeof ref !== "object" || ref.ref !== "all" || query.context.presentOnly) return undefined;
  const { attachedTo, ...rest } = ref.filter;
  if (!attachedTo || rest.zone || rest.is) return undefined;
  const [host, another] = query.refs(attachedTo);
  if (host === undefined || another !== undefined || !isObject(host)) return undefined;
  return query.view.state.departed[host]?.attachments?.filter((info) => query.matches(info, rest));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function numberOf(query: Query, entity: Entity, stat: Stat): number {
  if (isPlayer(entity)) {
    const { life, startingLife, speed } = playerAt(query.view.state, entity);
    return stat === "life" ? life : stat === "starting life" ? startingLife : stat === "speed" ? speed : 0;
  }
  // "That card's mana value" is about the card, even where it has since entered as a copy of something else.
  return (
    statOf(stat === "mana value" ? currentOrLastKnown(query.view, entity) : informationAbout(query, entity), stat) ?? 0
  );
}

/** 700.8: the most of the four roles that different creatures can fill. */
function partySize(creatures: readonly Characteristics[], roles: readonly string[]): number {
  const [role, ...others] = roles;
  if (role === undefined) return 0;
  const able = creatures.filter((creature) => hasSubtype(creature, role)).slice(0, 4);
  const without = (member: Characteristics): Characteristics[] => creatures.toSpliced(creatures.indexOf(member), 1);
  return Math.max(partySize(creatures, others), ...able.map((member) => 1 + partySize(without(member), others)));
}

function stickerValue(sticker: Sticker, wanted: "power" | "toughness" | "vowels" | "count"): number {
  if (wanted === "count") return 1;
  if (wanted === "vowels")
    return sticker.kind === "name" ? new Set(sticker.words.toLowerCase().match(/[aeiouy]/g)).size : 0;
  return sticker.kind === "stats" ? sticker[wanted] : 0;
}

/** 810.10a: a team's poison counters are counted once. */
function holdersOf(query: Query, { on, counter }: Extract<Amount, { amount: "counters" }>): readonly Entity[] {
  const all = query.refs(on);
  return counter === "poison"
    ? [...all.filter(isObject), ...oneOfEachTeam(query.view.state, all.filter(isPlayer))]
    : all;
}

function namedAmount(query: Query, amount: Extract<Amount, string>): number {
  switch (amount) {
    case "X":
      return query.context.x ?? 0;
    case "event amount":
      return query.context.event?.thatMuch ?? query.context.event?.amount ?? 0;
    case "chosen number":
      return Number(chosenFor(query, "number") ?? 0);
    case "secret number":
      return query.context.memory.saved[`number of ${query.context.each}`]?.amount ?? 0;
    case "times activated":
      return (
        query.view.state.turn.tallies[tallyKey("activated", query.context.source, query.context.ability?.key)] ?? 0
      );
    case "times resolved":
      return query.view.state.turn.tallies[tallyKey("resolved", query.context.source, query.context.ability?.key)] ?? 0;
    case "matching stored results": {
      const { storedResults = [] } = currentOrLastKnown(query.view, query.context.source).object;
      return Math.max(0, ...[...Map.groupBy(storedResults, ({ value }) => value).values()].map(({ length }) => length));
    }
    case "times mutated":
      return componentsOf(informationAbout(query, query.context.source).object).filter(({ merged }) => merged).length;
    case "commander colors":
      return colorIdentity(query.view.state, query.context.you).length;
    case "commander casts":
      return sum(Object.values(playerAt(query.view.state, query.context.you).commanderCasts));
    case "players who have lost":
      return query.view.state.players.filter(({ lost }) => lost).length;
    case "party": {
      const creatures = informationAboutAll(query, { ref: "all", filter: { types: ["creature"], controller: "you" } });
      return partySize(
        creatures.map(({ characteristics }) => characteristics),
        ["Cleric", "Rogue", "Warrior", "Wizard"],
      );
    }
  }
}

function startOfCombat(history: readonly PastEvent[]): number {
  return history.findLastIndex((event) => event.kind === "step" && event.step === "beginning of combat") + 1;
}

export function evaluateAmount(query: Query, amount: Amount): number {
  if (typeof amount === "number") return amount;
  if (typeof amount === "string") return namedAmount(query, amount);
  const { view, context } = query;
  switch (amount.amount) {
    case "count":
      return lastAttached(query, amount.of)?.length ?? query.refs(amount.of).length;
    case "stat": {
      const values = query.refs(amount.of).map((entity) => numberOf(query, entity, amount.stat));
      if (!amount.take || values.length === 0) return sum(values);
      return amount.take === "greatest" ? Math.max(...values) : Math.min(...values);
    }
    case "counters":
      return sum(
        holdersOf(query, amount).map((entity) => {
          // 604.7: a static ability doesn't count the counters that a permanent had before it left.
          if (query.context.presentOnly && isObject(entity) && !findObject(query, entity)) return 0;
          const { counters } = isPlayer(entity) ? playerAt(view.state, entity) : informationAbout(query, entity).object;
          return amount.counter ? (counters[amount.counter] ?? 0) : sum(Object.values(counters));
        }),
      );
    case "distinct":
      return new Set(
        informationAboutAll(query, amount.among).flatMap(({ characteristics }) =>
          qualitiesOf(characteristics, amount.quality),
        ),
      ).size;
    case "most alike": {
      const values = informationAboutAll(query, amount.among).flatMap(({ characteristics }) =>
        qualitiesOf(characteristics, amount.quality),
      );
      return Math.max(0, ...[...Map.groupBy(values, (value) => value).values()].map(({ length }) => length));
    }
    case "kinds of counter":
      return new Set(informationAboutAll(query, amount.on).flatMap(({ object }) => Object.keys(object.counters))).size;
    case "mana symbols":
      return sum(
        informationAboutAll(query, amount.of).map(
          ({ characteristics }) => characteristics.manaCost.split(amount.color).length - 1,
        ),
      );
    case "unspent mana":
      return playerAt(view.state, context.you).pool.filter(({ type }) => type === amount.color).length;
    case "devotion": {
      const colors =
        amount.colors === "chosen" ? COLORS.filter((color) => color === chosenFor(query, "color")) : amount.colors;
      return colors.length === 0 ? 0 : devotion(query, colors);
    }
    case "sum":
      return sum(amount.of.map((part) => query.amount(part)));
    case "product":
      return amount.of.reduce<number>((product, part) => product * query.amount(part), 1) || 0;
    case "greatest":
      return Math.max(...amount.of.map((part) => query.amount(part)));
    case "least":
      return Math.min(...amount.of.map((part) => query.amount(part)));
    case "as cast":
      return informationAbout(query, context.source).object.announced?.asCast ?? 0;
    case "quotient": {
      const by = query.amount(amount.by);
      return by === 0 ? 0 : (amount.round === "up" ? Math.ceil : Math.floor)(query.amount(amount.of) / by);
    }
    case "half":
      return (amount.round === "up" ? Math.ceil : Math.floor)(query.amount(amount.of) / 2);
    case "history": {
      const all = amount.lastTurn ? view.state.lastTurnHistory : view.state.history;
      const events = all
        .slice(amount.thisCombat ? startOfCombat(all) : 0, amount.beforeEvent ? context.event?.index : undefined)
        .filter((event) => matchesEvent(query, amount.of, event));
      if (amount.distinct === "sources") return new Set(events.map((event) => event.source)).size;
      if (amount.distinct === "players") return new Set(events.map((event) => event.player)).size;
      if (amount.total === "power") return sum(events.map((event) => event.subject?.characteristics.power ?? 0));
      if (amount.distinct) return new Set(events.map((event) => event.object ?? event.player)).size;
      return amount.total ? sum(events.map((event) => event.amount ?? 1)) : events.length;
    }
    case "saved":
      return context.memory.saved[amount.name]?.amount ?? 0;
    case "greatest for one": {
      // 800.4i: those who did something this turn count even if they have left the game.
      const counted = satisfying(query, amount.of, { test: "compare", left: amount.value, op: ">", right: 0 });
      return Math.max(0, ...counted.map((each) => query.with({ each }).amount(amount.value)));
    }
    case "least for one": {
      const values = query.refs(amount.of).map((each) => query.with({ each }).amount(amount.value));
      return values.length > 0 ? Math.min(...values) : 0;
    }
    case "spells this game":
      return [...objectsIn(view, "stack"), ...Object.values(view.state.departed)].filter(
        (info) =>
          info?.object.zone === "stack" &&
          !info.object.ability &&
          info.object.announced?.by === context.you &&
          query.matches(info, amount.filter),
      ).length;
    case "command zone casts":
      return sum(
        informationAboutAll(query, amount.of).map(
          ({ object }) => playerAt(view.state, object.owner).commanderCasts[object.key] ?? 0,
        ),
      );
    case "votes":
      return sum(query.refs(amount.for).map((entity) => votersFor(context, entity).length));
    case "times paid":
      return timesPaid(query, informationAbout(query, context.source).object, amount.name);
    case "mana spent": {
      const { from, on = "self" } = amount;
      if (from)
        return informationAboutAll(query, on)
          .flatMap(({ object }) => object.announced?.manaSources ?? [])
          .filter((source) => query.matches(currentOrLastKnown(view, source), from)).length;
      const spent = informationAboutAll(query, on).flatMap(({ object }) => object.announced?.manaSpent ?? []);
      if (amount.type === "colors") return COLORS.filter((color) => spent.includes(color)).length;
      const wanted = amount.type ?? amount.color;
      return spent.filter((type) => !wanted || type === wanted).length;
    }
    case "sticker letters":
      return informationAboutAll(query, amount.on)
        .flatMap(({ object }) => object.stickers)
        .flatMap(({ sticker }) => (sticker.kind === "name" ? [...sticker.words.toLowerCase()] : []))
        .filter((letter) => letter === amount.letter).length;
    case "stickers":
      return sum(
        informationAboutAll(query, amount.on).flatMap(({ object }) =>
          object.stickers.map(({ sticker }) => stickerValue(sticker, amount.read)),
        ),
      );
    case "if":
      return query.amount(query.holds(amount.condition) ? amount.then : amount.otherwise);
  }
}
