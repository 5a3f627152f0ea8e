/** Short games with invented cards, one or more for each keyword. What they expect comes from the keyword's rule. */

import { test, expect as verify } from "vitest";
import { type CardLookup, type FaceDefinition, KEYWORD_ACTIONS, KEYWORD_RULES } from "../../../cards/index.ts";
import { BLANK_FACE } from "../../../cards/keywords/shorthand.ts";
import { compileCard, type PrintedFace } from "../../../oracle/compile.ts";
import type { Announcement, Answer, Card, Player, PutOptions, Table, Zone } from "../../api.ts";
import { defineCard, expect, expectIllegal, scenario } from "../../index.ts";
import { playScenario } from "../../run.ts";

export { expectIllegal as illegal } from "../../index.ts";

export const RULES = { ...KEYWORD_RULES, ...KEYWORD_ACTIONS };
export const GAIN = "You gain 1 life.";
export const AURA = "Enchantment — Aura";
export const EQUIPMENT = "Artifact — Equipment";

interface Details extends PutOptions {
  readonly zone?: Exclude<Zone, "stack">;
  /** {0} unless given. */
  readonly cost?: string;
  readonly type?: string;
  readonly size?: readonly [power: number, toughness: number];
}

const defined = new Map<string, CardLookup>();
let table: Table;
let made = 0;

/** keywords.test.ts looks for these calls. */
export function keyword(name: keyof typeof RULES, claim: string, script: (table: Table) => void): void {
  test(`${name} (${RULES[name]}): ${claim}`, () => {
    const game = scenario((seated) => {
      [table, made] = [seated, 0];
      script(seated);
    });
    const cards = (wanted: string): CardLookup => defined.get(wanted) ?? { kind: "unknown", suggestions: [] };
    const { status, message, steps } = playScenario(game, { cards, compile: compileCard, boards: false });
    const story = steps.map(({ text }) => text).join("\n");
    verify(`${status}: ${message}`, `${story}\n${message}`).toMatch(
      /^passed: (The claim holds|All \d+ claims hold)\.$/,
    );
  });
}

export function is<Value>(actual: Value, expected: Value): void {
  expect(actual).toEqual(expected);
}

export function size(card: Card): string {
  return `${card.power}/${card.toughness}`;
}

/** On the battlefield unless `zone` is given. "~" stands for its name. */
export function permanent(player: Player, typeLine: string, text = "", details: Details = {}): Card {
  const { zone = "battlefield", cost = "{0}", type = typeLine, size: [power, toughness] = [], ...options } = details;
  const name = `Specimen-${String.fromCharCode(65 + made++)}`;
  const manaCost = type.includes("Land") ? "" : cost;
  defineCard({ name, manaCost, typeLine: type, text: text.replaceAll("~", name), power, toughness });
  return player.put(zone, name, options);
}

/** A 2/2 Elf unless the details differ. */
export function creature(player: Player, text = "", details: Details = {}): Card {
  return permanent(player, "Creature — Elf", text, { size: [2, 2], ...details });
}

/** An instant in hand unless the details differ. */
export function spell(player: Player, text: string, details: Details = {}): Card {
  return permanent(player, "Instant", text, { zone: "hand", ...details });
}

/** Makes a card with two faces, for `put` to name. */
export function defineFaces(layout: string, ...sides: readonly (Partial<PrintedFace> & { name: string })[]): string {
  const faces = sides.map((side) => ({ manaCost: "", typeLine: "Sorcery", text: "", colors: [], ...side }));
  const name = faces.map((face) => face.name).join(" // ");
  const result = compileCard({ name, layout, faces });
  defined.set(
    name,
    result.ok ? { kind: "found", card: result.card } : { kind: "unsupported", name, unread: result.unread },
  );
  return name;
}

/** Makes a card from the vocabulary, for `put` to name. */
export function defineData(name: string, details: Partial<FaceDefinition>): string {
  defined.set(name, {
    kind: "found",
    card: { name, layout: "normal", faces: [{ ...BLANK_FACE, name, manaCost: "{0}", ...details }] },
  });
  return name;
}

/** Gives the player this mana, and claims that the action spends all of it. */
export function spending(player: Player, mana: string, action: () => void): void {
  if (mana) player.addMana(mana);
  action();
  is(player.manaPool, "");
}

function finish(
  { mana = "", ...options }: Announcement & { mana?: string },
  card: Card,
  act: (options: Announcement) => void,
): Card {
  spending(card.controller, mana, () => act(options));
  if (!table.game.question) table.game.resolveAll();
  return card;
}

/** Casts it for exactly `mana`, and resolves the stack as far as the first question. */
export function cast(card: Card, how: Announcement & { mana?: string } = {}): Card {
  return finish(how, card, (options) => card.controller.cast(card, options));
}

export function activate(card: Card, how: Announcement & { mana?: string; ability?: number } = {}): Card {
  return finish(how, card, (options) => card.controller.activate(card, options));
}

/** Alice casts an instant with this text. */
export function effect(text: string, ...targets: (Card | Player)[]): Card {
  return cast(spell(table.alice, text), targets.length > 0 ? { targets } : {});
}

export function destroy(card: Card): void {
  effect("Destroy target permanent.", card);
}

/** Alice attacks, and what triggers resolves. */
export function attack(...attackers: Card[]): void {
  table.alice.attack(...attackers);
  if (!table.game.question) table.game.resolveAll();
}

/** Alice attacks with one creature, Bob blocks it with these, and combat damage is dealt. */
export function combat(attacker: Card, ...blockers: Card[]): void {
  attack(attacker);
  table.bob.block(...blockers.map((blocker) => [blocker, attacker] as const));
  table.game.advanceTo("end of combat");
}

/** Goes to Alice's next upkeep, and resolves what triggers there. */
export function nextUpkeep(): void {
  table.game.advanceTo("upkeep", table.alice);
  table.game.resolveAll();
}

/** The tokens that the player controls. */
export function tokens(player: Player): Card[] {
  const names = player.cards("battlefield");
  return names
    .map((name, at) => player.card(name, "battlefield", names.slice(0, at).filter((other) => other === name).length))
    .filter((card) => card.token);
}

/** Each token's size and colors, and which of these types and keywords it has. */
export function tokensOf(player: Player, ...words: string[]): string[] {
  return tokens(player).map((token) =>
    [
      size(token),
      token.colors.join("") || "colorless",
      ...words.filter((word) => token.is(word) || token.has(word)),
    ].join(" "),
  );
}

/** For a question with one workable answer, which the engine is free to ask or not. */
export function answerIfAsked(answer: Answer): void {
  table.game.question?.player.choose(answer);
  table.game.resolveAll();
}

/** Claims that the rule keeps the first creature from blocking the attacker, and that the second can. */
export function evades(attacker: Card, barred: Card, able: Card, rule: string): void {
  attack(attacker);
  expectIllegal(() => table.bob.block([barred, attacker]), rule);
  table.bob.block([able, attacker]);
  is(able.blocking, true);
}
