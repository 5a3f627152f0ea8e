import { expect, scenario } from "judgecall";

export const about = "Ojer Taq, Deepest Foundation // Temple of Civilization";

export const tappedAndAttacking = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ojer Taq, Deepest Foundation");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  const humans = [0, 1, 2, 3, 4, 5].map((index) => alice.card("Human Token", "battlefield", index));
  expect(
    humans.every((human) => human.tapped && human.attacking),
    "All six of the Garrison's Humans are tapped and attacking",
  ).toBe(true);
});

export const counters = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ojer Taq, Deepest Foundation");

  alice.cast(alice.put("hand", "Fractal Summoning"), { x: 2 });
  game.resolveAll();
  const fractals = [0, 1, 2].map((index) => alice.card("Fractal Token", "battlefield", index));
  expect(
    fractals.map((fractal) => fractal.counters("+1/+1")),
    "Each of the three Fractals gets two counters",
  ).toEqual([2, 2, 2]);
});
