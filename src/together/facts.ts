/** What a game shows, as facts that can be compared with another game's and said in a clause each. */

import type { Zone } from "../cards/index.ts";
import { isA } from "../core/characteristics.ts";
import { currentOrLastKnown } from "../core/information.ts";
import type { Entity, MoveEvent, PastEvent } from "../core/state.ts";
import { counted, manaText } from "../core/wording/events.ts";
import { listed } from "../core/wording/names.ts";
import type { Record } from "./record.ts";
import { playerName } from "./staging.ts";
import { layerSteps, traitsOf, withArticle } from "./traits.ts";

export interface Fact {
  /** The same for the same fact in every game of a staging. */
  readonly key: string;
  readonly kind: PastEvent["kind"] | "trigger" | "cost" | "traits" | "result" | "near miss";
  readonly subject: string;
  /** Follows the subject. A near miss has no subject, and this is the engine's whole sentence. */
  readonly says: string;
  /** How much or how often, summed over the game. */
  readonly amount: number;
  /** For a fact that isn't a number: what two games must agree on. */
  readonly value?: string;
  /** The ids of what it happens to, and of what causes it. */
  readonly about: string;
  readonly by: readonly string[];
  /** It goes without saying, unless another game differs in it. */
  readonly quiet: boolean;
  readonly rule?: string;
  readonly at: number;
}

/** One event's share of a fact. */
interface Share {
  readonly kind: Fact["kind"];
  /** Tells it from the other facts of its kind about the same thing. */
  readonly detail?: string;
  readonly subject: Entity;
  readonly about?: Entity;
  readonly by?: readonly (Entity | undefined)[];
  readonly amount?: number;
  readonly value?: string;
  readonly quiet?: boolean;
  readonly rule?: string;
  says(total: number, times: number): string;
}

export function often(times: number): string {
  return ["", "", " twice"][times] ?? ` ${times} times`;
}

const DEPARTURES = {
  sacrifice: "is sacrificed",
  destroy: "is destroyed",
  discard: "is discarded",
  mill: "is milled",
  counter: "is countered",
} as const;

function zoneWords(zone: Zone, owner: string): string {
  if (zone === "exile") return zone;
  return zone === "hand" || zone === "library"
    ? `${owner}'s ${zone}`
    : `the ${zone === "command" ? "command zone" : zone}`;
}

function moveWords({ from, to, how, arriving, reason, partOf }: MoveEvent, owner: string): string {
  if (to === "battlefield") {
    const copy = arriving?.copied?.name ? ` as a copy of ${arriving.copied.name}` : "";
    const origin = from && from !== "stack" && how !== "play" ? ` from ${zoneWords(from, owner)}` : "";
    const attacking = arriving?.attacking === undefined ? "" : " attacking";
    return `enters${origin}${copy}${arriving?.tapped ? " tapped" : ""}${attacking}`;
  }
  const place = arriving?.position === "bottom" ? `the bottom of ${zoneWords(to, owner)}` : zoneWords(to, owner);
  const goes = to === "exile" ? "is exiled" : `goes to ${place}`;
  if (how === "resolve") return to === "graveyard" ? "resolves" : `${goes} as it resolves`;
  const why = partOf === "state-based action" && reason && how !== "destroy" ? ` (${reason})` : "";
  if (how && how !== "play") return `${DEPARTURES[how]}${to === "graveyard" ? why : ` but ${goes} instead`}`;
  return `${goes}${from === "battlefield" || !from ? "" : ` from ${zoneWords(from, owner)}`}${why}`;
}

function moveShare(record: Record, event: PastEvent & MoveEvent): Share | undefined {
  const { object, characteristics } = event.subject ?? currentOrLastKnown(record.view, event.object);
  const { from, to, how, cause, rule } = event;
  if (to === "stack" || object.ability) return undefined;
  if (from === undefined || (object.kind === "token" && from === "stack")) {
    const size = isA(characteristics, "creature") ? `${characteristics.power}/${characteristics.toughness} ` : "";
    const name = `${characteristics.name.replace(/ Token$/, "")} token`;
    const says = (total: number): string =>
      `creates ${total === 1 ? withArticle(size + name) : `${total} ${size}${name}s`}`;
    return { kind: "create", detail: name, subject: characteristics.controller, by: [cause], says };
  }
  const words = moveWords(event, playerName(object.owner));
  const share = { kind: "move", detail: words, by: [cause], rule } as const;
  if (record.piece(object.id) || object.kind !== "card") {
    const quiet = words === "enters" || words === "resolves" || (object.kind === "copy" && how === "resolve");
    return {
      ...share,
      subject: object.id,
      quiet,
      says: (times) => `${words}${record.piece(object.id) ? often(times) : times > 1 ? ` (${times} of them)` : ""}`,
    };
  }
  const owner = "their";
  const verb = how === "discard" || how === "mill" ? `${how}s` : to === "exile" ? "exiles" : "moves";
  const origin = how ? "" : ` from ${zoneWords(from, owner).replace("their's", owner)}`;
  const place = (how ? to === "graveyard" : to === "exile")
    ? ""
    : ` to ${zoneWords(to, owner).replace("their's", owner)}`;
  const says = (total: number): string => `${verb} ${counted(total, "card")}${origin}${place}`;
  return { ...share, subject: object.owner, quiet: from === to || to === "library", says };
}

function shareOf(record: Record, event: PastEvent): Share | undefined {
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
      const words = `${event.combat ? "combat " : ""}damage to ${record.name(recipient)}`;
      const says = (total: number, times: number): string => `deals ${total} ${words}${times > 1 ? " in all" : ""}`;
      return { ...share, subject: event.source, about: recipient, detail: words, says };
    }
    case "gain life":
    case "lose life":
      return {
        ...share,
        quiet: event.name === "damage",
        detail: event.name,
        says: (total) => `${event.kind.replace(" ", `s ${total} `)}`,
      };
    case "draw":
      return {
        ...share,
        subject: event.player,
        amount: 1,
        quiet: event.firstInDrawStep,
        detail: event.firstInDrawStep ? "turn" : "",
        says: (total) => `draws ${counted(total, "card")}${event.firstInDrawStep ? " for the turn" : ""}`,
      };
    case "add counters":
    case "remove counters": {
      const does = event.kind === "remove counters" ? "loses" : event.partOf === "entering" ? "enters with" : "gets";
      const says = (total: number): string => `${does} ${counted(total, `${event.counter} counter`)}`;
      return { ...share, detail: `${does} ${event.counter}`, says };
    }
    case "mana": {
      const mana = manaText(event.mana);
      return { ...share, amount: 1, detail: mana, says: (times) => `makes ${mana}${often(times)}` };
    }
    case "cast": {
      const planned = record.played.staging.moves.some(
        (move) => move.do === "cast" && move.card === record.id(event.object),
      );
      return {
        ...verb(`casts ${record.name(event.object).replace(`${playerName(event.player)}'s `, "")}`, planned),
        subject: event.player,
        about: event.object,
      };
    }
    case "copy":
      return { ...verb(`copies ${event.subject?.characteristics.name ?? "it"}`), subject: event.player };
    case "activate":
      return verb("is activated", true);
    case "untap":
    case "tap":
      return event.partOf ? undefined : verb(`becomes ${kind}ped`, !event.byEffect);
    case "attach":
      return { ...verb(`becomes attached to ${record.name(recipient)}`), subject: event.source, about: recipient };
    case "transform":
      return verb("transforms");
    case "turn face up":
      return verb("is turned face up");
    case "action":
      return event.name === "search" ? verb("searches", true) : undefined;
    default:
      return undefined;
  }
}

function* sharesIn(record: Record): Generator<readonly [Share | undefined, number]> {
  const { view, played } = record;
  for (const { what, at } of record.events) yield [shareOf(record, what), at];
  for (const { what, at } of record.triggers) {
    const { source, event } = what.context;
    const name = what.definition.kind === "triggered" && what.definition.name;
    const says = (times: number): string => `triggers${name ? ` (${name})` : ""}${often(times)}`;
    const rule = played.steps[at]?.rule;
    yield [
      { kind: "trigger", detail: name || "", subject: source, by: [event?.object, event?.source], rule, says },
      at,
    ];
  }
  for (const { what, at } of record.stacked.values()) {
    if (what.kind !== "card" && what.kind !== "activated") continue;
    const amount = what.announced?.manaSpent.length ?? 0;
    const paidFor = `${record.name(what.id)}${what.ability ? "'s ability" : ""}`;
    const says = (total: number, times: number): string =>
      `pays ${total || "no"} mana for ${paidFor}${times > 1 ? " in all" : ""}`;
    yield [
      {
        kind: "cost",
        detail: what.kind,
        subject: what.controller,
        about: what.id,
        amount,
        quiet: true,
        rule: "601.2f",
        says,
      },
      at,
    ];
  }
  const last = played.steps.length + 1;
  for (const id of played.end.zones.battlefield) {
    const info = currentOrLastKnown(view, id);
    const traits = traitsOf(info);
    const by = layerSteps(info.characteristics).flatMap(({ origin: { label } }) =>
      typeof label === "string" ? [] : [label],
    );
    const value = listed(traits);
    const { power, toughness } = info.characteristics;
    const plain = isA(info.characteristics, "creature")
      ? `is on the battlefield as ${withArticle(`${power}/${toughness}`)}`
      : "is on the battlefield as printed";
    yield [
      {
        kind: "traits",
        subject: id,
        by,
        value,
        quiet: traits.length === 0,
        says: () => (traits.length > 0 ? value : plain),
      },
      last,
    ];
  }
}

/** In the order in which each first happened. */
export function factsOf(record: Record): Fact[] {
  const { steps, end } = record.played;
  const facts = new Map<string, Fact & { readonly times: number }>();
  for (const [share, at] of sharesIn(record)) {
    if (!share) continue;
    const {
      kind,
      detail = "",
      subject,
      about = subject,
      by = [],
      amount: more = 1,
      value,
      quiet = false,
      rule,
    } = share;
    const key = [kind, record.id(subject), record.id(about), detail].join("|");
    const known = facts.get(key);
    const [amount, times] = [(known?.amount ?? 0) + more, (known?.times ?? 0) + 1];
    const causes = by.flatMap((entity) => (entity === undefined ? [] : record.id(entity)));
    facts.set(key, {
      ...{ key, kind, amount, times, value, quiet, rule },
      subject: record.name(subject),
      says: share.says(amount, times),
      about: record.id(about),
      by: [...new Set([...(known?.by ?? []), ...causes])],
      at: known?.at ?? at,
    });
  }
  const plain = { subject: "", amount: 1, about: "", by: [], quiet: false };
  const misses = steps.flatMap(({ kind, text, rule }, at): Fact[] =>
    kind === "near miss" ? [{ ...plain, key: `near miss|${text}`, kind, says: text, rule, at }] : [],
  );
  const [winner] = end.result?.winners ?? [];
  const says = winner === undefined ? "is a draw" : "wins the game";
  const subject = winner === undefined ? "the game" : playerName(winner);
  const result: Fact = {
    ...plain,
    key: `result|${subject}`,
    kind: "result",
    subject,
    says,
    rule: steps.at(-1)?.rule,
    at: steps.length + 2,
  };
  return [
    ...facts.values(),
    ...new Map(misses.map((miss) => [miss.key, miss])).values(),
    ...(end.result ? [result] : []),
  ].toSorted((first, second) => first.at - second.at);
}
