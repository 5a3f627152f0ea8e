/** What came of a game, as short facts that can be compared with those of another version of it. */

import { article, numberWord } from "../../cards/describe/english.ts";
import { has, isA } from "../../core/characteristics.ts";
import { objectsIn } from "../../core/information.ts";
import { inPoolOrder } from "../../core/mana/pool.ts";
import { sum } from "../../core/query/amounts.ts";
import type { Characteristics, ObjectInformation, PastEvent, PlayerId, State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { manaText } from "../../core/wording/events.ts";
import { nameOf, namesIn } from "../../core/wording/names.ts";
import type { Fact } from "../report.ts";
import type { Entry } from "../session.ts";
import { counted, kindOf, times } from "./english.ts";
import { MOST_FACTS, STILL_THERE } from "./outcome.ts";

/** Whom or what a fact is about: in words, and in a form that is the same in every version of the game. */
type Subject = Pick<Fact, "subject" | "of">;

/** Every event of the game, in order. A state's history holds only its own turn's. */
function eventsOf(states: readonly State[]): PastEvent[] {
  const isLastOfTurn = ({ history }: State, at: number): boolean => states[at + 1]?.history[0] !== history[0];
  return states.filter(isLastOfTurn).flatMap(({ history }) => history);
}

/** A card's name, with its owner's where another player has one of that name too. */
function namer(view: View): (info: ObjectInformation) => Subject {
  const everything = [...view.state.objects, ...view.state.departed.map((last) => last?.object)];
  const owners = Map.groupBy(everything, (object) => object?.card.name);
  return ({ object }) => {
    const name = object.card.faces[object.face]?.name ?? object.card.name;
    const shared = owners.get(object.card.name)?.some((other) => other?.owner !== object.owner);
    const own = object.kind === "token" ? `${name.replace(/ Token$/, "")} token` : name;
    const of = `${nameOf(view, object.owner)}'s ${own}`;
    return { of, subject: shared ? of : object.kind === "token" ? `The ${own}` : own };
  };
}

function named(subject: string): Subject {
  return { subject, of: subject };
}

function resultFacts(view: View): Fact[] {
  const { result, players } = view.state;
  const fact = (who: string, is: string, isNot: string): Fact => ({ ...named(who), topic: is, is, isNot });
  if (!result)
    return players.flatMap(({ name, lost }) => (lost ? fact(name, "loses the game", "no longer loses") : []));
  if (result.winners.length === 0) return [fact("The game", "is a draw", "is no longer a draw")];
  const verb = result.winners.length > 1 ? "win" : "wins";
  return [fact(namesIn(view, result.winners), `${verb} the game`, `no longer ${verb}`)];
}

/** How it left the battlefield or the stack, or what else a player would remark on. Undefined for a routine move. */
function fateOf(event: PastEvent): [is: string, isNot: string] | undefined {
  if (event.kind !== "move" || !event.was) return undefined;
  const { from, to, how, was } = event;
  const passive = (done: string): [string, string] => [`is ${done}`, `is no longer ${done}`];
  const active = (does: string): [string, string] => [does, `no longer ${does}`];
  if (how === "counter") return passive("countered");
  if (to === "battlefield") return was.object.kind === "token" ? undefined : active("enters the battlefield");
  if (how === "discard") return passive("discarded");
  if (to === "exile") return from === "library" ? undefined : passive("exiled");
  if (from === "graveyard" && to === "hand") return active("returns to hand");
  if (from !== "battlefield") return undefined;
  if (to !== "graveyard")
    return active(to === "hand" ? "returns to hand" : `goes to the ${to === "command" ? "command zone" : to}`);
  if (isA(was.characteristics, "creature")) return active("dies");
  return how === "sacrifice"
    ? passive("sacrificed")
    : how === "destroy"
      ? passive("destroyed")
      : active("goes to the graveyard");
}

function fateFacts(view: View, events: readonly PastEvent[]): Fact[] {
  const name = namer(view);
  const fates = events.flatMap((event) => {
    const [is, isNot] = fateOf(event) ?? [];
    return is && isNot && event.was ? [{ ...name(event.was), topic: is, is, isNot, key: event.was.object.key }] : [];
  });
  return [...Map.groupBy(fates, ({ of, topic }) => `${of} ${topic}`).values()].flatMap((alike) => {
    const count = new Set(alike.map(({ key }) => key)).size;
    return alike.slice(0, 1).map(({ key: _, ...fact }) => {
      if (count === 1) return alike.length > 1 ? { ...fact, is: `${fact.is} ${times(alike.length)}` } : fact;
      const plural = fact.is.replace(/^is/, "are").replace(/^(go)es|^(\w+)s\b/, "$1$2");
      return { ...fact, is: `×${count} ${plural}`, several: numberWord(count) };
    });
  });
}

function playerFacts(view: View, events: readonly PastEvent[], player: PlayerId): Fact[] {
  const subject = named(nameOf(view, player));
  const own = events.filter((event) => event.player === player);
  const total = (kind: PastEvent["kind"]): number =>
    sum(own.filter((event) => event.kind === kind).map(({ amount }) => amount ?? 1));
  const fact = (topic: string, count: number, is: string, isNot: string, amount = String(count)): Fact[] =>
    count > 0 ? [{ ...subject, topic, is, isNot, amount }] : [];
  const [lost, gained] = [total("lose life"), total("gain life")];
  const drawn = own.filter(({ kind }) => kind === "draw").length;
  const tokens = events.flatMap(({ kind, subject: made, was }) =>
    kind === "move" && was?.object.zone === "outside" && made?.object.kind === "token" && made.object.owner === player
      ? [`${made.characteristics.name.replace(/ Token$/, "")} token`]
      : [],
  );
  const { pool, counters } = view.state.players[player] ?? { pool: [], counters: {} };
  const mana = manaText(inPoolOrder(pool));
  return [
    ...fact("life lost", lost, `loses ${lost} life`, "no longer loses life"),
    ...fact("life gained", gained, `gains ${gained} life`, "no longer gains life"),
    ...fact("draw", drawn, `draws ${counted(drawn, "card")}`, "no longer draws", numberWord(drawn)),
    ...[...Map.groupBy(tokens, (token) => token)].flatMap(([token, { length }]) =>
      fact(
        token,
        length,
        `creates ${counted(length, token)}`,
        `no longer creates ${article(token)}`,
        numberWord(length),
      ),
    ),
    ...Object.entries(counters).flatMap(([kind, count]) =>
      fact(
        kind,
        count,
        `has ${counted(count, `${kind} counter`)}`,
        `no longer has ${kind} counters`,
        numberWord(count),
      ),
    ),
    ...fact("mana", pool.length, `has ${mana} to spend`, "has no mana left", mana),
  ];
}

/** The characteristics as they stand after that layer. Before every layer comes "". */
function valuesAfter(characteristics: Characteristics, layer: string): Characteristics {
  let values = characteristics;
  while (values.step && values.step.layer > layer) values = values.step.before;
  return values;
}

/** The types that it has gained, or else all that it has. */
function newTypes(now: Characteristics, printed: Characteristics): string {
  const subtypes = now.subtypes.filter((subtype) => !printed.subtypes.includes(subtype));
  const types = now.types.filter((type) => !printed.types.includes(type));
  return [...subtypes, ...types].join(" ") || kindOf(now);
}

const NOTABLE = ["flying", "haste", "indestructible", "hexproof", "trample", "deathtouch", "lifelink"] as const;

/** How a permanent differs from its card when the game ends. */
function permanentFacts(view: View, info: ObjectInformation, subject: Subject): Fact[] {
  const { object, characteristics: now } = info;
  const printed = valuesAfter(now, "");
  const original = valuesAfter(now, "1");
  const size = (one: Characteristics): string => (one.power === undefined ? "" : `${one.power}/${one.toughness}`);
  const fact = (holds: boolean, topic: string, is: string, isNot: string, amount?: string): Fact[] =>
    holds ? [{ ...subject, topic, is, isNot, amount }] : [];
  const changed = (topic: string, value: string, usual: string): Fact[] =>
    fact(
      value !== usual && value !== "",
      topic,
      `is ${article(value)}`,
      `is no longer ${article(value)}`,
      article(value),
    );
  const controller = nameOf(view, now.controller);
  return [
    ...fact(
      original.name !== printed.name && original.name !== "",
      "copy",
      `is a copy of ${original.name}`,
      "is no longer a copy",
      original.name,
    ),
    ...changed("size", size(now), size(printed)),
    ...(original.name === printed.name ? changed("types", newTypes(now, printed), kindOf(printed)) : []),
    ...fact(now.lostPrintedAbilities, "abilities", "loses its abilities", "keeps its abilities"),
    ...fact(
      now.controller !== object.owner,
      "control",
      `is controlled by ${controller}`,
      "stays with its owner",
      controller,
    ),
    ...Object.entries(object.counters).flatMap(([kind, count]) =>
      kind === "loyalty"
        ? fact(true, kind, `has ${count} loyalty`, "", String(count))
        : fact(
            count > 0,
            kind,
            `has ${counted(count, `${kind} counter`)}`,
            `has no ${kind} counters`,
            numberWord(count),
          ),
    ),
    ...fact(
      object.damage > 0,
      "damage",
      `has ${object.damage} damage marked on it`,
      "has no damage",
      String(object.damage),
    ),
    ...NOTABLE.flatMap((keyword) =>
      fact(has(now, keyword) && !has(printed, keyword), keyword, `has ${keyword}`, `no longer has ${keyword}`),
    ),
  ].map((one) => ({ ...one, whileThere: true }));
}

function triggerFacts(entries: readonly Entry[]): Fact[] {
  const causes = entries.flatMap(({ kind, cause }) => (kind === "trigger" && cause ? [cause] : []));
  return [...Map.groupBy(causes, (cause) => cause)].map(([subject, { length }]) => ({
    ...named(subject),
    topic: "trigger",
    is: length === 1 ? "triggers" : `triggers ${times(length)}`,
    isNot: "no longer triggers",
    amount: times(length),
  }));
}

/** The most telling come first. */
export function factsOf(entries: readonly Entry[], last: State): Fact[] {
  const view = View.of(last);
  const events = eventsOf([...entries.map(({ state }) => state), last]);
  const name = namer(view);
  const isStriking = (event: PastEvent): boolean =>
    event.kind === "move" && (event.from === "battlefield" || event.how === "counter");
  const facts = [
    ...resultFacts(view),
    ...fateFacts(view, events.filter(isStriking)),
    ...last.players.flatMap((_, player) => playerFacts(view, events, player as PlayerId)),
    ...objectsIn(view, "battlefield").flatMap((info) => permanentFacts(view, info, name(info))),
    ...fateFacts(
      view,
      events.filter((event) => !isStriking(event)),
    ),
    ...triggerFacts(entries),
    ...objectsIn(view, "battlefield").map((info) => ({ ...name(info), topic: STILL_THERE, is: "", isNot: "" })),
  ];
  const distinct = Map.groupBy(facts, ({ of, topic }) => `${of} ${topic}`);
  return [...distinct.values()].flatMap((alike) => alike.slice(0, 1)).slice(0, MOST_FACTS);
}
