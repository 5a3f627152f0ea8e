/** Ordinary games that can be made as large as wanted. Each throws unless it ends as the rules say. */
import type { Answer, Table } from "../../../src/scenario/api.ts";

function answerAll({ game }: Table, pick: (options: readonly Answer[]) => Answer | undefined): void {
  for (let { question } = game; question; { question } = game)
    question.player.choose(pick(question.options) ?? question.options[0] ?? true);
}

function mustHold(holds: boolean): void {
  if (!holds) throw new Error("The game didn't end as it should.");
}

/** Three Blood Artists see this many other creatures die. */
function wrath(table: Table, creatures: number): void {
  const { game, alice, bob, carol, dave } = table;
  const players = [alice, bob, carol, dave];
  game.supplyMana();
  bob.life = 4000;
  for (let artists = 0; artists < 3; artists += 1) alice.put("battlefield", "Blood Artist");
  for (let bears = 0; bears < creatures; bears += 1) players[bears % 4]?.put("battlefield", "Grizzly Bears");
  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  answerAll(table, (options) => options.find((option) => option === bob));
  mustHold(bob.life === 4000 - 3 * (creatures + 3));
}

/** Grapeshot follows this many spells, and each copy is asked for its target. */
function storm(table: Table, spells: number): void {
  const { game, alice, bob } = table;
  game.supplyMana();
  bob.life = 1000;
  for (let cast = 0; cast < spells; cast += 1) {
    alice.cast(alice.put("hand", "Ornithopter"));
    game.resolveAll();
  }
  alice.cast(alice.put("hand", "Grapeshot"), { targets: [bob] });
  game.resolveAll();
  answerAll(table, () => bob);
  mustHold(bob.life === 999 - spells);
}

/** Sanguine Bond and Exquisite Blood drain this much life. */
function drain(table: Table, life: number): void {
  const { game, alice, bob, carol, dave } = table;
  game.supplyMana();
  bob.life = life;
  carol.life = 0;
  dave.life = 0;
  alice.put("battlefield", "Sanguine Bond");
  alice.put("battlefield", "Exquisite Blood");
  alice.cast(alice.put("hand", "Gut Shot"), { targets: [bob] });
  game.resolveAll();
  mustHold(game.winner === alice);
}

/** Kiki-Jiki copies Zealous Conscripts this many times. */
function kiki({ game, alice }: Table, rounds: number): void {
  const breaker = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const conscripts = alice.put("battlefield", "Zealous Conscripts");
  for (let round = 0; round < rounds; round += 1) {
    alice.activate(breaker, { targets: [conscripts] });
    game.resolve();
    alice.choose(breaker);
    game.resolve();
  }
  mustHold(alice.cards("battlefield").length === rounds + 2);
}

export const GAMES = { wrath, storm, drain, kiki };
export type GameName = keyof typeof GAMES;
