/** Events in plain English, each with its rule. */

import type { Zone } from "../../cards/index.ts";
import { portionsOf } from "../events/creation.ts";
import { currentOrLastKnown, type GameView } from "../information.ts";
import type { Entity, GameEvent, Mana, MoveEvent } from "../state.ts";
import { listed, nameOf } from "./names.ts";
import { componentNames } from "./story/components.ts";

export interface Wording {
  readonly text: string;
  readonly rule: string;
}

export function counted(count: number, noun: string): string {
  return `${count === 1 ? (/^[aeiou]/i.test(noun) ? "an" : "a") : count} ${noun}${count === 1 ? "" : "s"}`;
}

export function manaText(mana: readonly Pick<Mana, "type">[]): string {
  return mana.map(({ type }) => `{${type}}`).join("");
}

function place(view: GameView, event: MoveEvent, zone: Zone): string {
  if (zone === "battlefield" || zone === "stack") return `the ${zone}`;
  if (zone === "exile" || zone === "command") return zone === "exile" ? zone : "the command zone";
  const owner = nameOf(view, currentOrLastKnown(view, event.object).object.owner);
  const position = zone === "library" ? (event.arriving?.position ?? 1) : undefined;
  return `${position === "bottom" ? "the bottom of " : position === 1 ? "the top of " : ""}${owner}'s ${zone}`;
}

const DEPARTURES = {
  sacrifice: ["sacrificed", "701.21a"],
  destroy: ["destroyed", "701.8a"],
  discard: ["discarded", "701.9a"],
  mill: ["milled", "701.17a"],
  counter: ["countered", "701.6a"],
} as const;

function wordMove(view: GameView, event: MoveEvent, names: string, many: boolean): Wording {
  const [s, is] = many ? ["", "are"] : ["s", "is"];
  const { to, how, arriving = {} } = event;
  const counters = Object.entries(arriving.counters ?? {}).map(([kind, count]) => counted(count, `${kind} counter`));
  const withCounters = counters.length > 0 ? ` with ${listed(counters)}` : "";
  if (to === "battlefield") {
    const manner = [
      arriving.copied &&
        (arriving.shaped
          ? ` as a ${arriving.copied.power}/${arriving.copied.toughness}`
          : ` as a copy of ${arriving.copied.name || "a face-down creature"}`),
      arriving.faceDown && " face down",
      arriving.face === 1 && how !== "play" && how !== "resolve" && " transformed",
      arriving.tapped && " tapped",
      arriving.attacking !== undefined && ` attacking ${nameOf(view, arriving.attacking)}`,
      arriving.attachedTo !== undefined && ` attached to ${nameOf(view, arriving.attachedTo)}`,
    ];
    const control = arriving.controller === undefined ? "" : ` under ${nameOf(view, arriving.controller)}'s control`;
    const rule = how === "resolve" ? "608.3" : how === "play" ? "305.1" : event.from ? "400.7" : "111.2";
    if (arriving.meld) {
      const cards = `${names} and ${arriving.meld.counterpart.card.name}`;
      return {
        text: `${cards} meld and enter as ${arriving.meld.face.name}${manner.filter(Boolean).join("")}${withCounters}${control}`,
        rule,
      };
    }
    return { text: `${names} enter${s}${manner.filter(Boolean).join("")}${withCounters}${control}`, rule };
  }
  if (how && how !== "resolve" && how !== "play") {
    const [verb, rule] = DEPARTURES[how];
    return { text: `${names} ${is} ${verb} and go${many ? "" : "es"} to ${place(view, event, to)}`, rule };
  }
  if (to === "exile")
    return { text: `${names} ${is} exiled${arriving.faceDown ? " face down" : ""}${withCounters}`, rule: "701.13a" };
  return {
    text: `${names} go${many ? "" : "es"} to ${place(view, event, to)}`,
    rule: how === "resolve" ? "608.2n" : "400.7",
  };
}

/** Undefined for an event that the code which causes it tells in its own words. */
function word(view: GameView, event: GameEvent, names: string, many: boolean): Wording | undefined {
  const s = many ? "" : "s";
  const name = (entity: Entity | undefined): string => (entity === undefined ? "" : nameOf(view, entity));
  const { amount = 1 } = event;
  const counters = "counter" in event ? counted(amount, `${event.counter} counter`) : "";
  switch (event.kind) {
    case "move": {
      const { object } = currentOrLastKnown(view, event.object);
      const whole = object.components && !many ? `${names} (made of ${listed(componentNames(object))})` : names;
      return event.to === "stack" ? undefined : wordMove(view, event, names === "" ? names : whole, many);
    }
    case "destroy":
      return { text: `${names} ${many ? "are" : "is"} destroyed`, rule: "701.8a" };
    case "draw":
      return {
        text: `${name(event.player)} draws ${event.object === undefined ? counted(amount, "card") : names}`,
        rule: "121.1",
      };
    case "damage":
      return {
        text: `${name(event.source)} deals ${amount} ${event.combat ? "combat " : ""}damage to ${names}`,
        rule: event.combat ? "510.2" : "120.3",
      };
    case "gain life":
      return { text: `${names} gain${s} ${amount} life`, rule: "119.3" };
    case "lose life":
      return { text: `${names} lose${s} ${amount} life`, rule: "119.3" };
    case "add counters": {
      const arrives =
        event.object !== undefined && view.state.objects[event.object]?.zone === "exile" ? "is exiled" : "enters";
      const verb = event.partOf === "entering" ? `${arrives} with` : many ? "each get" : "gets";
      return { text: `${names} ${verb} ${counters}`, rule: "122.1" };
    }
    case "remove counters":
      return { text: `${names} ${many ? "each lose" : "loses"} ${counters}`, rule: "122.1" };
    case "tap":
    case "untap":
      return { text: `${names} become${s} ${event.kind}ped`, rule: event.kind === "tap" ? "701.26a" : "701.26b" };
    case "mana":
      return { text: `${name(event.player)} adds ${manaText(event.mana)} from ${names}`, rule: "106.4" };
    case "create":
      return { text: `${name(event.player)} creates ${counted(amount, names)}`, rule: "111.2" };
    case "mill":
      return { text: `${names} mill${s} ${counted(amount, "card")}`, rule: "701.17a" };
    case "turn face up":
      return { text: `${names} ${many ? "are" : "is"} turned face up`, rule: "708.8" };
    case "transform":
      return { text: `${names} transform${s}`, rule: "701.27a" };
    case "attach":
      return { text: `${name(event.source)} becomes attached to ${names}`, rule: "701.3a" };
    case "lose game":
      return { text: `${names} lose${s} the game`, rule: "104.3e" };
    case "step":
    case "cast":
    case "copy":
    case "activate":
    case "target":
    case "attack":
    case "block":
    case "blocked":
    case "unblocked":
    case "sticker":
    case "action":
      return undefined;
  }
}

/** One sentence, without its full stop, for each group of events that differ only in whom they happen to. */
export function wordEvents(view: GameView, events: readonly GameEvent[]): (Wording & { readonly event: GameEvent })[] {
  const groups = Map.groupBy(events, (event) => {
    const dealer = event.kind === "damage" && event.source;
    return `${word(view, event, "", false)?.text} ${event.reason} ${event.rule} ${dealer}`;
  });
  const sentences = [...groups.values()].flatMap((group) => {
    const [event] = group;
    const names = group.flatMap((one) => one.object ?? one.player ?? []).map((entity) => nameOf(view, entity));
    const wording = event && word(view, event, listed(names), names.length > 1);
    if (!event || !wording) return [];
    return [
      {
        text: event.reason
          ? `${wording.text}${event.reason.startsWith("to ") ? "" : ":"} ${event.reason}`
          : wording.text,
        rule: event.rule ?? wording.rule,
        event,
      },
    ];
  });
  // Sources of one name are told together only where each does just the same.
  return [...Map.groupBy(sentences, ({ text }) => text).values()].flatMap((alike) =>
    alike[0]?.event.kind === "damage" && alike.length > 1
      ? { ...alike[0], text: alike[0].text.replace(/ deals (?=\d)/, ` ×${alike.length} each deal `) }
      : alike,
  );
}

export function eventText(view: GameView, event: GameEvent): string {
  if (event.kind === "create" && event.others)
    return portionsOf(event)
      .map((portion) => eventText(view, portion))
      .join(", and ");
  const fallback =
    event.kind === "step"
      ? `The ${event.step} step begins`
      : `The ${("name" in event && event.name) || event.kind} happens`;
  return wordEvents(view, [{ ...event, reason: undefined }])[0]?.text ?? fallback;
}

const FORBIDDEN = {
  destroy: "has indestructible, so it isn't destroyed",
  "gain life": "can't gain life",
  "lose life": "can't lose life",
  "lose game": "can't lose the game",
  "turn face up": "can't be turned face up",
  "lose counters": "can't have those counters removed",
  draw: "can't draw cards",
  "draw again": "can't draw another card this turn",
} as const;
export type Forbidden = keyof typeof FORBIDDEN;

/** Why that kind of event can't happen to the object or player. */
export function forbidden(view: GameView, entity: Entity, kind: Forbidden): string {
  return `${nameOf(view, entity)} ${FORBIDDEN[kind]}`;
}

export function cannotGetCounters(view: GameView, entity: Entity, counter: string): string {
  return `${nameOf(view, entity)} can't get ${counter} counters`;
}
