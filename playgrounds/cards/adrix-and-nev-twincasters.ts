import { expect, scenario } from "judgecall";

export const about = "Adrix and Nev, Twincasters";

export const tappedAndAttacking = scenario(({ game, alice }) => {
  alice.put("battlefield", "Adrix and Nev, Twincasters");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  const humans = [0, 1, 2, 3].map((index) => alice.card("Human Token", "battlefield", index));
  expect(
    humans.filter((human) => human.tapped && human.attacking),
    "The Garrison makes four Humans, all tapped and attacking",
  ).toHaveLength(4);
});

export const fractals = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Adrix and Nev, Twincasters");

  alice.cast(alice.put("hand", "Fractal Summoning"), { x: 3 });
  game.resolveAll();
  const fractals = [0, 1].map((index) => alice.card("Fractal Token", "battlefield", index));
  expect(
    fractals.map((fractal) => fractal.counters("+1/+1")),
    "Both Fractals get three counters",
  ).toEqual([3, 3]);
});
