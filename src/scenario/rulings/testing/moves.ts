/** Shorthand for short games with real cards. */

import { Refusal } from "../../../core/refusal.ts";
import type { Announcement, Answer, Card, Game, Player, PutOptions, Step, Table, Target } from "../../api.ts";
import { expect } from "../../index.ts";

export { expectIllegal as illegal } from "../../index.ts";

/** Targets alone, or a whole announcement. */
type How = readonly Target[] | (Announcement & { ability?: number });

const MAX_QUESTIONS = 200;

let game: Game;

/** Starts a game. Mana is supplied unless the game is about paying. */
export function sit(table: Table, supplied: boolean): void {
  game = table.game;
  if (supplied) game.supplyMana();
}

export function is<Value>(actual: Value, expected: Value): void {
  expect(actual).toEqual(expected);
}

export function size(card: Card): string {
  return `${card.power}/${card.toughness}`;
}

export function on(player: Player, name: string, options?: PutOptions): Card {
  return player.put("battlefield", name, options);
}

export function hand(player: Player, name: string): Card {
  return player.put("hand", name);
}

export function yard(player: Player, name: string): Card {
  return player.put("graveyard", name);
}

export function top(player: Player, name: string): Card {
  return player.put("library", name);
}

export function held(player: Player): number {
  return player.cards("hand").length;
}

/** How many of the player's permanents have this in their name. */
export function count(player: Player, name: string): number {
  return player.cards("battlefield").filter((each) => each.includes(name)).length;
}

function accepts(player: Player, answer: Answer): boolean {
  try {
    player.choose(answer);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Each open question uses up the first answer that fits it. Failing that it gets yes, or its first options. */
function reply(answers: Answer[]): void {
  for (let asked = 0; game.question; asked++) {
    const { player, options, prompt } = game.question;
    if (asked > MAX_QUESTIONS) throw new Error(`The questions don't end: ${prompt}`);
    const index = answers.findIndex((answer) => accepts(player, answer));
    const usual = options.includes(true) ? [true] : options.map((_, last) => options.slice(0, last + 1));
    if (index >= 0) answers.splice(index, 1);
    else if (!usual.some((answer) => accepts(player, answer))) throw new Error(`No answer fits: ${prompt}`);
  }
}

function announced(how: How): Announcement {
  return "length" in how ? { targets: how.length > 0 ? how : undefined } : how;
}

export function answer(...answers: Answer[]): void {
  reply(answers);
}

/** Resolves the top of the stack. */
export function resolve(...answers: Answer[]): void {
  reply(answers);
  game.resolve();
  reply(answers);
}

/** Empties the stack. */
export function settle(...answers: Answer[]): void {
  reply(answers);
  game.resolveAll();
  reply(answers);
}

/** Casts a card, or a new one from hand, and leaves it on the stack. */
export function begin(player: Player, spell: string | Card, how: How = [], ...answers: Answer[]): Card {
  const card = typeof spell === "string" ? hand(player, spell) : spell;
  player.cast(card, announced(how));
  reply(answers);
  return card;
}

/** Casts a card, or a new one from hand, and empties the stack. */
export function cast(player: Player, spell: string | Card, how: How = [], ...answers: Answer[]): Card {
  const card = typeof spell === "string" ? hand(player, spell) : spell;
  player.cast(card, announced(how));
  settle(...answers);
  return card;
}

/** Activates an ability and empties the stack. */
export function use(card: Card, how: How = [], ...answers: Answer[]): void {
  card.controller.activate(card, announced(how));
  settle(...answers);
}

/** Plays on to a step and empties the stack there. */
export function until(step: Step, player?: Player, ...answers: Answer[]): void {
  game.advanceTo(step, player);
  settle(...answers);
}

/** Attacks, and plays on to the end of combat with no blocks. */
export function swing(attackers: readonly Card[], ...answers: Answer[]): void {
  game.activePlayer.attack(...attackers);
  reply(answers);
  until("end of combat", undefined, ...answers);
}
