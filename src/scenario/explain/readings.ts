/** What a script has just read from its cards and players, so that a false claim can say what is true instead. */

import { article } from "../../cards/describe/english.ts";
import { COLOR_NAMES, type ManaType, type Zone } from "../../cards/index.ts";
import { listed } from "../../core/wording/names.ts";
import type { Card, Player, Target } from "../api.ts";
import { counted, placeOf } from "./english.ts";

export interface Reading {
  /** The handle that was read, which of its members, and with what. */
  readonly of: object;
  readonly member: string;
  readonly argument: string | undefined;
  /** What the script got. */
  readonly value: Value;
  /** What was read, as a sentence without its full stop. */
  readonly sentence: () => string;
}

type Value = string | number | boolean | undefined | Target | readonly (string | Target)[];

/** For some of a handle's members, a sentence from the result and the first argument. */
type Sentences<Handle> = {
  readonly [Name in keyof Handle]?: Handle[Name] extends (first: infer First) => infer Result
    ? (name: string, result: Result, first: First) => string
    : (name: string, value: Handle[Name]) => string;
};

const whether =
  (quality: string) =>
  (name: string, value: boolean): string =>
    `${name} ${value ? "is" : "isn't"} ${quality}`;

const colorWords = (colors: readonly ManaType[]): string => listed(colors.map((color) => COLOR_NAMES[color]));

export function cardSentences(owner: () => string): Sentences<Card> {
  return {
    zone: (name, zone) => `${name} is ${placeOf(zone as Zone, owner())}`,
    exists: (name, exists) => `${name} ${exists ? "still exists" : "no longer exists"}`,
    name: (name, value) => (value ? `Its name is ${value}` : `${name} has no name`),
    power: (name, power) => (power === undefined ? `${name} has no power` : `${name}'s power is ${power}`),
    toughness: (name, value) => (value === undefined ? `${name} has no toughness` : `${name}'s toughness is ${value}`),
    manaValue: (name, value) => `${name}'s mana value is ${value}`,
    damage: (name, damage) => `${name} has ${damage || "no"} damage`,
    colors: (name, colors) => `${name} is ${colors.length > 0 ? colorWords(colors) : "colorless"}`,
    controller: (name, player) => `${player.name} controls ${name}`,
    attachedTo: (name, host) => `${name} is attached to ${host && "name" in host ? host.name : "nothing"}`,
    tapped: (name, tapped) => `${name} is ${tapped ? "tapped" : "untapped"}`,
    faceDown: (name, down) => `${name} is face ${down ? "down" : "up"}`,
    token: whether("a token"),
    attacking: whether("attacking"),
    blocking: whether("blocking"),
    phasedOut: whether("phased out"),
    transformed: whether("transformed"),
    summoningSick: whether("summoning sick"),
    is: (name, holds, type) => whether(/^(legendary|basic|snow)$/i.test(type) ? type : article(type))(name, holds),
    has: (name, holds, keyword) => `${name} ${holds ? "has" : "doesn't have"} ${keyword}`,
    counters: (name, count, kind) => `${name} has ${counted(count, kind ? `${kind} counter` : "counter")}`,
    couldProduce: (name, types) => `${name} could produce ${types.length > 0 ? colorWords(types) : "no"} mana`,
  };
}

export const PLAYER_SENTENCES: Sentences<Player> = {
  life: (name, life) => `${name} is at ${life} life`,
  poison: (name, count) => `${name} has ${counted(count, "poison counter")}`,
  manaPool: (name, mana) => `${name} has ${mana || "no mana"} to spend`,
  lost: (name, lost) => `${name} ${lost ? "has lost" : "hasn't lost"}`,
  counters: (name, count, kind) => `${name} has ${counted(count, kind ? `${kind} counter` : "counter")}`,
  cards(name, cards, zone) {
    const what = cards.length === 0 ? "nothing" : cards.length > 4 ? counted(cards.length, "card") : listed(cards);
    return `${name} has ${what} ${placeOf(zone, name).replace(`${name}'s`, "their")}`;
  },
};

const MOST_KEPT = 12;

export class Readings {
  #recent: Reading[] = [];
  /** True while a sentence is being worded. The readings that it makes aren't the script's, so they aren't noted. */
  #telling = false;

  /** The readings since this was last asked, or since the script's statement began. */
  take(): readonly Reading[] {
    const taken = this.#recent;
    this.#recent = [];
    return taken;
  }

  tell(readings: readonly Reading[]): string[] {
    this.#telling = true;
    const sentences = [...new Set(readings.map(({ sentence }) => sentence()))];
    this.#telling = false;
    return sentences;
  }

  #note(reading: Reading): Value {
    if (!this.#telling && this.#recent.length < MOST_KEPT) this.#recent.push(reading);
    return reading.value;
  }

  /** Makes the handle note each reading of the members that have a sentence. */
  watch<Handle extends object>(handle: Handle, name: () => string, sentences: Sentences<Handle>): void {
    type Say = (name: string, value: Value, first?: Value) => string;
    for (const [member, say] of Object.entries(sentences) as [string, Say][]) {
      const { get, value: method, ...rest } = Object.getOwnPropertyDescriptor(handle, member) ?? {};
      const noting =
        (read: (...given: Value[]) => Value) =>
        (...given: Value[]): Value => {
          const value = read.apply(handle, given);
          const [first] = given;
          const argument = typeof first === "string" ? first : undefined;
          return this.#note({ of: handle, member, argument, value, sentence: () => say(name(), value, first) });
        };
      Object.defineProperty(handle, member, get ? { ...rest, get: noting(get) } : { ...rest, value: noting(method) });
    }
  }
}
