import { expect, scenario } from "judgecall";

export const about = "Sauron, the Necromancer";

export const enterTriggers = scenario(({ game, alice }) => {
  const sauron = alice.put("battlefield", "Sauron, the Necromancer");
  alice.put("graveyard", "Elvish Visionary");

  alice.attack(sauron);
  game.resolveAll();
  expect(alice.cards("hand"), "The token Visionary draws Alice a card").toHaveLength(1);
});

export const entersWith = scenario(({ game, alice }) => {
  const sauron = alice.put("battlefield", "Sauron, the Necromancer");
  alice.put("graveyard", "Spike Feeder");

  alice.attack(sauron);
  game.resolveAll();
  expect(alice.card("Spike Feeder").counters("+1/+1"), "The token Feeder enters with two counters").toBe(2);
});

export const asItEnters = scenario(({ game, alice }) => {
  const sauron = alice.put("battlefield", "Sauron, the Necromancer");
  alice.put("graveyard", "Adaptive Automaton");

  alice.attack(sauron);
  game.resolve();
  alice.choose("Goblin");
  expect(alice.card("Adaptive Automaton").is("Goblin"), "Alice chooses a type for the token Automaton").toBe(true);
});
