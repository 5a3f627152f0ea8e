/** Puts each event of a game into words, as its share of a fact. */

import type { MoveCause } from "../../cards/event.ts";
import type { Zone } from "../../cards/index.ts";
import { has, isA, isPermanentCard } from "../../core/characteristics.ts";
import { tolls } from "../../core/combat/attack.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import type { Entity, MoveEvent, PastEvent, PlayerId } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { counted, manaText } from "../../core/wording/events.ts";
import { playerName, possessive } from "../staging.ts";
import type { Fact } from "./facts.ts";
import type { Record } from "./record.ts";
import { withArticle } from "./traits.ts";

export interface Share {
  readonly kind: Fact["kind"];
  /** Tells this fact apart from others of its kind about the same thing. */
  readonly detail?: string;
  readonly subject: Entity;
  /** What to call the subject, where that is one of its abilities. */
  readonly called?: string;
  readonly about?: Entity;
  readonly by?: readonly (Entity | undefined)[];
  readonly amount?: number;
  readonly value?: string;
  readonly quiet?: boolean;
  readonly rule?: string;
  /** Begins with a verb. `values` are those of all the shares so far. */
  says(total: number, times: number, values: readonly string[]): string;
}

export function often(times: number): string {
  return ["", "", " twice"][times] ?? ` ${times} times`;
}

/** A count is spelled out before a power and toughness. */
const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

const DEPARTURES = {
  sacrifice: "is sacrificed",
  destroy: "is destroyed",
  discard: "is discarded",
  mill: "is milled",
  counter: "is countered",
} as const;

const DEPARTURE_RULES: Partial<{ [How in MoveCause]: string }> = {
  sacrifice: "701.21a",
  destroy: "701.8a",
  discard: "701.9a",
  mill: "701.17a",
  counter: "701.6a",
};

/** `whose` is a possessive. */
function zoneWords(zone: Zone, whose: string): string {
  if (zone === "exile") return zone;
  return zone === "hand" || zone === "library"
    ? `${whose} ${zone}`
    : `the ${zone === "command" ? "command zone" : zone}`;
}

function arrivalWords({ from, how, arriving }: MoveEvent, whose: string, isBack: boolean): string {
  const copy = arriving?.copied?.name ? ` as a copy of ${arriving.copied.name}` : "";
  const status = `${arriving?.tapped ? " tapped" : ""}${arriving?.attacking === undefined ? "" : " attacking"}${copy}`;
  if (!from || from === "stack" || (how === "play" && from === "hand")) return `enters${status}`;
  if (how === "discard") return `enters${status} instead of being discarded to the graveyard`;
  return isBack ? `returns to the battlefield${status}` : `enters${status} from ${zoneWords(from, whose)}`;
}

function departureWords(event: PastEvent & MoveEvent, whose: string): string {
  const { from, to, how, arriving, reason, partOf, was, replacedBy } = event;
  const place = arriving?.position === "bottom" ? `the bottom of ${zoneWords(to, whose)}` : zoneWords(to, whose);
  const goes = to === "exile" ? "is exiled" : `goes to ${place}`;
  if (from === "stack" && !how && to === "graveyard" && was && isPermanentCard(was.characteristics))
    return `${goes} without ever entering the battlefield`;
  if (how === "resolve") return to === "graveyard" ? "resolves" : `${goes} as it resolves`;
  const isCreature = from === "battlefield" && was !== undefined && isA(was.characteristics, "creature");
  if (partOf === "state-based action") {
    if (to !== "graveyard") return `${goes} instead of ${isCreature ? "dying" : "going to the graveyard"}`;
    return `${isCreature ? "dies" : goes}${how === "destroy" || !reason ? "" : ` (${reason})`}`;
  }
  if (how && how !== "play")
    return to === "graveyard"
      ? DEPARTURES[how]
      : `${DEPARTURES[how]} and ${to === "exile" ? "exiled" : `put into ${place}`} instead of going to the graveyard`;
  if (replacedBy?.length && from === to) return `is put back into ${place} instead`;
  if (replacedBy?.length && to === "exile") return "is exiled instead";
  if (!from || from === "battlefield" || from === "stack" || from === "exile") return goes;
  if (to === "exile") return `${goes} from ${zoneWords(from, whose)}`;
  return `goes from ${zoneWords(from, to === "hand" || to === "library" ? "the" : whose)} to ${place}`;
}

/** The cards that fill a library are counted, not named. */
function fillerShare({ from = "library", to, how, cause, rule }: MoveEvent, owner: PlayerId, record: Record): Share {
  const isRest = record.events.some(
    ({ what }) =>
      what.kind === "move" && what.from === from && what.to === to && record.piece(what.object)?.owner === owner,
  );
  const own = possessive(owner);
  const verb = how === "discard" || how === "mill" ? `${how}s` : to === "exile" ? "exiles" : "puts";
  const origin = how === "discard" || how === "mill" ? "" : ` from ${zoneWords(from, own)}`;
  const place = (how ? to === "graveyard" : to === "exile")
    ? ""
    : ` ${to === "battlefield" ? "onto" : "into"} ${zoneWords(to, own)}`;
  const says = (total: number): string =>
    `${verb} ${isRest && total === 1 ? "another card" : counted(total, isRest ? "other card" : "card")}${origin}${place}`;
  return { kind: "move", detail: `${from} ${to} ${how}`, subject: owner, by: [cause], rule, quiet: from === to, says };
}

function moveShare(record: Record, event: PastEvent & MoveEvent): Share | undefined {
  const { object, characteristics } = event.subject ?? currentOrLastKnown(record.view, event.object);
  const { from, to, how, cause, rule, arriving } = event;
  if (to === "stack" || object.ability) return undefined;
  if (from === undefined || (object.kind === "token" && from === "stack")) {
    const { power, toughness } = object.card.faces[0];
    const size = isA(characteristics, "creature") && power !== undefined ? `${power}/${toughness} ` : "";
    const name = `${characteristics.name.replace(/ Token$/, "")} token`;
    const status = arriving?.attacking === undefined ? (arriving?.tapped ? "tapped " : "") : "attacking ";
    const model = record.modelOf(object.id);
    const several = (total: number): string =>
      model ? `${NUMBERS[total] ?? total} ${status}${size}token copies of ${model}` : `${total} ${status}${name}s`;
    const says = (total: number): string =>
      `creates ${total === 1 ? withArticle(status + size + (model ? `token copy of ${model}` : name)) : several(total)}${has(characteristics, "haste") ? " with haste" : ""}`;
    if (to !== "battlefield") {
      const lost = (total: number): string =>
        `gets no ${name}, because ${total === 1 ? "it goes" : "they go"} to ${zoneWords(to, "the")} instead of entering`;
      return { kind: "create", detail: `${name} ${to}`, subject: characteristics.controller, by: [cause], says: lost };
    }
    return { kind: "create", detail: status + name, subject: characteristics.controller, by: [cause], says };
  }
  const piece = record.piece(object.id);
  if (!piece && object.kind === "card") return fillerShare(event, object.owner, record);
  const whose = `${playerName(object.owner)}'s`;
  const isBack = record.events
    .slice(
      0,
      record.events.findIndex(({ what }) => what === event),
    )
    .some(({ what }) => what.kind === "move" && what.from === "battlefield" && record.piece(what.object) === piece);
  const words = to === "battlefield" ? arrivalWords(event, whose, isBack) : departureWords(event, whose);
  const quiet =
    words === "enters" ||
    words === "resolves" ||
    (from === to && !event.replacedBy?.length) ||
    (!how && from === "stack" && words === "goes to the graveyard");
  return {
    kind: "move",
    detail: [from, to, to === "battlefield" ? words : how === "destroy" && event.partOf ? undefined : how].join(" "),
    subject: from === "stack" && to !== "battlefield" ? (event.was?.object.id ?? object.id) : object.id,
    by: [cause],
    rule: rule ?? (how && DEPARTURE_RULES[how]),
    quiet: quiet || (object.kind === "copy" && how === "resolve"),
    // When the object left several times, the reason is dropped, since it may have differed each time.
    says: (times) => (times === 1 ? words : `${words.replace(/ \(.*\)$/, "")}${often(times)}`),
  };
}

function manaWords(total: number, times: number, values: readonly string[]): string {
  return `makes ${times > 1 && total > times ? "a total of " : ""}${total > 6 ? `${total} mana` : values.join("")}`;
}

export function shareOf(record: Record, event: PastEvent): Share | undefined {
  const { kind, object, player, source, cause, amount } = event;
  const recipient = object ?? player;
  if (recipient === undefined) return undefined;
  const share = { kind, subject: recipient, by: [source, cause], amount };
  const verb = (words: string, quiet = false): Share => ({
    ...share,
    amount: 1,
    detail: words,
    quiet,
    says: (times) => `${words}${often(times)}`,
  });
  switch (event.kind) {
    case "move":
      return moveShare(record, event);
    case "damage": {
      const words = `${event.combat ? "combat " : ""}damage to ${recipient === event.source ? "itself" : record.name(recipient)}`;
      const says = (total: number, times: number): string => `deals ${times > 1 ? "a total of " : ""}${total} ${words}`;
      return { ...share, subject: event.source, about: recipient, detail: event.combat ? "combat" : "", says };
    }
    case "gain life":
    case "lose life": {
      const says = (total: number): string => event.kind.replace(" ", `s ${total} `);
      return { ...share, quiet: event.name === "damage", detail: event.name, says };
    }
    case "draw": {
      const quiet = event.firstInDrawStep;
      const before = record.events.find(({ what }) => what === event)?.before;
      const isExtra =
        !quiet &&
        before?.turn.step === "draw" &&
        record.events.some(({ what }) => what.kind === "draw" && what.firstInDrawStep && what.player === event.player);
      const says = (total: number): string =>
        `draws ${counted(total, "card")}${quiet ? " for the turn" : isExtra ? " besides the turn's draw" : ""}`;
      const resolving = before?.zones.stack.at(-1);
      return {
        ...share,
        by: [cause ?? resolving],
        subject: event.player,
        amount: 1,
        quiet,
        detail: quiet ? "turn" : "",
        says,
      };
    }
    case "add counters":
    case "remove counters": {
      const does =
        event.kind === "remove counters"
          ? "loses"
          : event.partOf === "entering" && event.subject?.object.zone === "battlefield"
            ? "enters with"
            : "gets";
      const says = (total: number, times: number): string =>
        `${does} ${does === "enters with" && times > 1 ? "a total of " : ""}${counted(total, `${event.counter} counter`)}`;
      return { ...share, detail: `${does} ${event.counter}`, says };
    }
    case "mana":
      return { ...share, value: manaText(event.mana), says: manaWords };
    case "cast": {
      const planned = record.played.staging.moves.some(
        (move) => move.do === "cast" && move.card === record.id(event.object),
      );
      return { ...verb(`casts ${record.name(event.object)}`, planned), subject: event.player, about: event.object };
    }
    case "attack": {
      const before = record.events.find(({ what }) => what === event)?.before ?? record.played.start;
      const [toll] = before.objects[event.object]
        ? tolls(View.of(before), [event.object, event.source ?? event.player])
        : [];
      const payer = before.turn.active;
      const price = toll?.rule.cost.times === undefined ? toll?.rule.cost.mana : undefined;
      const words = `pays ${price ?? "a cost"} to attack with ${record.name(event.object)}`;
      return (
        toll && {
          ...verb(words),
          kind: "choice",
          subject: payer,
          about: event.object,
          by: [toll.query.context.source],
          rule: "508.1h",
        }
      );
    }
    case "activate":
      return verb("is activated", true);
    case "untap":
    case "tap": {
      const isUntapStep = event.kind === "untap" && !event.byEffect && cause === undefined;
      if (event.partOf) return undefined;
      return verb(event.kind === "tap" ? "is tapped" : "untaps", !event.byEffect && !isUntapStep);
    }
    case "attach": {
      const isPlanned =
        cause === undefined &&
        record.played.staging.moves.some((move) => move.do === "cast" && move.card === record.id(event.source));
      const words = `is attached to ${record.name(recipient)}`;
      return { ...verb(words, isPlanned), says: () => words, subject: event.source, about: recipient };
    }
    case "transform":
      return verb("transforms");
    case "turn face up":
      return verb("is turned face up");
    case "action":
      return event.name === "search"
        ? verb("searches", true)
        : event.name === "scry" || event.name === "surveil" || event.name === "proliferate"
          ? verb(event.name === "scry" ? "scries" : `${event.name}s`)
          : undefined;
    default:
      return undefined;
  }
}
