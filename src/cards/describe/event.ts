/** Events as clauses: "a creature you control dies", "you would draw a card". */

import type { EventPattern, Filter } from "../index.ts";
import {
  article,
  clause,
  type Noun,
  objectCase,
  ordinal,
  type Part,
  phrase,
  possessive,
  series,
  stepName,
  type Tense,
  zoneName,
} from "./english.ts";
import { anyOf, filterText, shortNoun } from "./filter.ts";
import type { Scope } from "./scope.ts";

/** Hands out a pattern's fields, and remembers which are still to be said. */
class Fields {
  readonly left: { -readonly [Field in keyof EventPattern]: EventPattern[Field] };
  readonly scope: Scope;
  readonly #batch: number | undefined;

  constructor(pattern: EventPattern, scope: Scope, batch: number | undefined) {
    this.left = { ...pattern };
    this.scope = scope;
    this.#batch = batch;
  }

  take<Field extends Exclude<keyof EventPattern, "event">>(field: Field): EventPattern[Field] {
    const value = this.left[field];
    delete this.left[field];
    return value;
  }

  thing(field: "object" | "source", noun?: string): Noun {
    const filter: Filter = this.take(field) ?? {};
    const counts = this.left.event === "damage" ? "source" : "object";
    if (!this.#batch || field !== counts || filter.is)
      return { text: filterText(filter, this.scope, { number: "a", noun }) };
    const things = filterText(filter, this.scope, { number: "plural", noun });
    return { text: `${this.#batch === 1 ? "one" : this.#batch} or more ${things}`, plural: true };
  }

  player(field: "player" | "by" = "player"): Noun {
    return anyOf(this.take(field) ?? "each player", this.scope);
  }

  /** An object, a player, or either. */
  recipient(): Noun {
    const { object, player } = this.left;
    if (!object === !player) return { text: `${this.thing("object").text} or ${objectCase(this.player())}` };
    return object ? this.thing("object") : this.player();
  }

  /** "damage", or "3 or more damage". */
  amount(stuff: string, some?: string): string {
    const least = this.take("atLeast");
    return phrase(least === undefined ? some : `${least} or more`, stuff);
  }

  counters(): string {
    return this.amount(phrase(this.take("counter"), "counters"), "one or more");
  }
}

type Happening = readonly [subject: Noun, predicate: string];

function move(fields: Fields): Happening {
  const { how, from, to, player } = fields.left;
  if (how === "sacrifice" && fields.left.name) {
    fields.take("how");
    return [fields.thing("source", "creature"), `${fields.take("name")} ${fields.thing("object", "creature").text}`];
  }
  const noun = how === "sacrifice" || from === "battlefield" || to === "battlefield" ? "permanent" : "card";
  const object = fields.thing("object", how === "counter" || how === "resolve" ? "spell" : noun);
  if (fields.take("how")) {
    if (how === "resolve") return [object, "finish resolving"];
    if (how === "counter" || how === "destroy") return [object, `be ${how}ed`];
    if (how === "play" && to === "battlefield") fields.take("to");
    return [fields.player(), `${how} ${object.text}`];
  }
  if (
    from === "battlefield" &&
    to === "graveyard" &&
    !player &&
    /creature|planeswalker|^[^ ]*[A-Z]/.test(object.text)
  ) {
    fields.take("from");
    fields.take("to");
    return [object, "die"];
  }
  if (fields.take("to")) return [object, to === "battlefield" ? "enter" : `be put into ${zoneName(to ?? "exile")}`];
  return [object, fields.take("from") && from ? `leave ${zoneName(from)}` : "change zones"];
}

function action(fields: Fields): Happening {
  const name = fields.take("name") ?? "act";
  if (name === "finish voting") return [{ text: "players", plural: true }, name];
  if (name === "swap day and night") return [{ text: "day and night", plural: true }, "swap"];
  if (name === "visit" && !fields.left.object) return [fields.player(), "visit an Attraction"];
  if ((name === "crew" || name === "saddle") && fields.left.source)
    return [fields.thing("object"), `${name} ${fields.thing("source").text}`];
  const verbs: Readonly<Record<string, string>> = {
    "win flip": "win a coin flip",
    "lose flip": "lose a coin flip",
    roll: "roll a die",
    "flip coin": "flip a coin",
    visit: "get visited",
    search: "search a library",
    "search own library": "search their own library",
    "spend mana": "spend mana on a spell",
    shuffle: "shuffle a library",
    "reveal a first draw": "reveal",
    monstrosity: "become monstrous",
    plotted: "become plotted",
    saddled: "become saddled",
    renowned: "become renowned",
    "lose control": "lose control of",
  };
  const verb = verbs[name] ?? name.replace(/^level /, "reach level ").replace("start to ", "");
  if (fields.left.player || !fields.left.object)
    return [fields.player(), phrase(verb, fields.left.object && fields.thing("object").text)];
  return [fields.thing("object"), verb];
}

function happening(fields: Fields): Happening {
  const { event, source, player } = fields.left;
  const object = (noun?: string): Noun => fields.thing("object", noun);
  switch (event) {
    case "move":
      return move(fields);
    case "destroy":
      return [object(), "be destroyed"];
    case "draw":
      return [fields.player(), `draw ${object("card").text}`];
    case "cast":
    case "copy":
      return [fields.player(), `${event} ${object("spell").text}`];
    case "activate": {
      const mana = fields.take("manaAbility");
      const ability = article(
        phrase(fields.take("name"), mana !== undefined && (mana ? "mana" : "non-mana"), "ability"),
      );
      return [fields.player(), phrase("activate", ability, fields.left.object && `of ${object("source").text}`)];
    }
    case "target":
      return [fields.recipient(), `become the target of ${fields.thing("source", "spell or ability").text}`];
    case "attack": {
      const attacker = object("creature");
      const whom = [player && objectCase(fields.player()), source && fields.thing("source").text];
      return [attacker, phrase("attack", series(whom, "by way of"))];
    }
    case "block":
      return [object("creature"), phrase("block", source && fields.thing("source", "creature").text)];
    case "blocked":
      return [object("creature"), phrase("become blocked", source && `by ${fields.thing("source", "creature").text}`)];
    case "unblocked":
      return [object("creature"), phrase("attack", player && objectCase(fields.player()), "without being blocked")];
    case "damage": {
      const combat = fields.take("combat");
      const damage = fields.amount(phrase(combat !== undefined && (combat ? "combat" : "noncombat"), "damage"));
      if (!source) return [fields.recipient(), `be dealt ${damage}`];
      const dealer = fields.thing("source", combat ? "permanent" : "source");
      return [dealer, phrase("deal", damage, (player || fields.left.object) && `to ${objectCase(fields.recipient())}`)];
    }
    case "gain life":
    case "lose life":
      if (fields.left.name === "payment" && fields.take("name"))
        return [fields.player(), `pay ${fields.amount("life")}`];
      return [fields.player(), `${event.slice(0, 4)} ${fields.amount("life")}`];
    case "add counters":
      if (!fields.left.by) return [fields.recipient(), `get ${fields.counters()}`];
      return [fields.player("by"), `put ${fields.counters()} on ${objectCase(fields.recipient())}`];
    case "remove counters":
      return [fields.recipient(), `lose ${fields.counters()}`];
    case "tap":
    case "untap":
      return player ? [fields.player(), `${event} ${object().text}`] : [object(), `become ${event}ped`];
    case "mana": {
      const type = fields.take("mana");
      const mana = fields.amount(type ? `{${type}}` : "mana");
      if (!fields.take("tapped")) return [object("source"), `produce ${mana}`];
      return player ? [fields.player(), `tap ${object().text} for ${mana}`] : [object(), `be tapped for ${mana}`];
    }
    case "create":
      return [fields.player(), `create ${object("token").text}`];
    case "mill":
      return [fields.player(), `mill ${fields.amount("cards", "one or more")}`];
    case "step": {
      const step = fields.take("step");
      return [{ text: possessive(fields.player(), step ? stepName(step) : "step") }, "begin"];
    }
    case "turn face up":
      return player ? [fields.player(), `turn ${object().text} face up`] : [object(), "be turned face up"];
    case "transform":
      return [object(), "transform"];
    case "attach":
      return [fields.thing("source"), `become attached to ${objectCase(fields.recipient())}`];
    case "sticker":
      return [fields.player(), `put a sticker on ${object().text}`];
    case "action":
      return action(fields);
    case "lose game":
      return [fields.player(), "lose the game"];
  }
}

/** Whatever the main clause had no place for. */
function circumstances(fields: Fields): Part[] {
  const { left } = fields;
  const words: Record<Exclude<keyof EventPattern, "event">, Part> = {
    alone: left.alone && "alone",
    aloneAgainstPlayer: left.aloneAgainstPlayer && "a player alone",
    from: left.from && `from ${zoneName(left.from)}`,
    notFrom: left.notFrom && `from anywhere but ${zoneName(left.notFrom)}`,
    to: left.to && `into ${zoneName(left.to)}`,
    notTo: left.notTo && `for anywhere but ${zoneName(left.notTo)}`,
    object: left.object && `involving ${fields.thing("object").text}`,
    source: left.source && `because of ${fields.thing("source", "source").text}`,
    player: left.player && `for ${objectCase(fields.player())}`,
    by: left.by && `by ${objectCase(fields.player("by"))}`,
    how: left.how && `by being made to ${left.how}`,
    combat: left.combat !== undefined && (left.combat ? "in combat" : "outside combat"),
    counter: left.counter && `with ${left.counter} counters`,
    step: left.step && `in the ${stepName(left.step)}`,
    name: left.name && `with ${left.name}`,
    tapped: left.tapped && "by tapping",
    mana: left.mana && (left.mana === "chosen color" ? "for mana of the chosen color" : `for {${left.mana}}`),
    manaAbility: left.manaAbility !== undefined && `${left.manaAbility ? "with" : "without"} a mana ability`,
    atLeast: left.atLeast !== undefined && `(${left.atLeast} or more)`,
    byEffect: left.byEffect && "because of an effect",
    cause: left.cause && `because of ${filterText(left.cause, fields.scope, { number: "a" })}`,
    causedBy: left.causedBy && `because of a spell or ability ${clause(anyOf(left.causedBy, fields.scope), "control")}`,
    excess: left.excess && "in excess of what is lethal",
    nth: left.nth !== undefined && `for the ${ordinal(left.nth)} time in a turn`,
    exceptFirstInDrawStep: left.exceptFirstInDrawStep && "other than the first of their own draw step",
  };
  return Object.values(words);
}

/** With `batch`, it speaks of that many objects or more at once. */
export function eventText(pattern: EventPattern, scope: Scope, tense?: Tense, batch?: number): string {
  const fields = new Fields(pattern, scope, batch);
  const [subject, predicate] = happening(fields);
  const text = phrase(clause(subject, predicate, tense), ...circumstances(fields));
  if (!batch || text.includes(`${batch === 1 ? "one" : batch} or more`)) return text;
  return `${text} (once for ${batch === 1 ? "any number" : `${batch} or more`} at the same time)`;
}

/** The scope in which "that creature" and "that much" mean the parts of these events. */
export function afterEvents(patterns: readonly EventPattern[], scope: Scope, batch?: number): Scope {
  const [first] = patterns;
  if (!first) return scope;
  function part(field: "object" | "source", fallback: string): Noun {
    if (patterns.every((pattern: EventPattern): boolean => pattern[field]?.is === "self")) return scope.self;
    const nouns = new Set(patterns.map((pattern: EventPattern): string => shortNoun(pattern[field] ?? {}, fallback)));
    const noun = nouns.size === 1 ? [...nouns].join() : "object";
    return { text: `${batch ? "each such" : "that"} ${noun}` };
  }
  const fallbacks: Partial<Record<EventPattern["event"], string>> = {
    cast: "spell",
    copy: "spell",
    draw: "card",
    create: "token",
  };
  const offBattlefield =
    first.event === "move" && first.from !== "battlefield" && first.to !== "battlefield" && first.how !== "sacrifice";
  const object = part("object", fallbacks[first.event] ?? (offBattlefield ? "card" : "permanent"));
  const source = part(
    "source",
    first.event === "target" ? "spell or ability" : first.event === "damage" ? "source" : "permanent",
  );
  const roles: Partial<Record<EventPattern["event"], string>> = {
    activate: "that ability",
    block: "the blocked attacker",
    blocked: "that blocker",
    damage: "that source",
  };
  const role = source.text === object.text || !first.source ? (roles[first.event] ?? "that source") : source.text;
  const recipient =
    first.object && !first.player
      ? object
      : { text: first.player && !first.object ? "that player" : "that permanent or player" };
  const amount = first.event === "damage" ? "the amount of that damage" : "that amount";
  return { ...scope, event: { object, source: source === scope.self ? source : { text: role }, recipient, amount } };
}
