import { expect, scenario } from "judgecall";

export const about = "Allosaurus Shepherd";

export const latestWins = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shepherd = alice.put("battlefield", "Allosaurus Shepherd");
  const elves = alice.put("battlefield", "Llanowar Elves");

  bob.cast(bob.put("hand", "Diminish"), { targets: [elves] });
  game.resolveAll();
  alice.activate(shepherd);
  game.resolveAll();
  expect([elves.power, elves.toughness], "The Shepherd overwrites an earlier Diminish, making the Elves 5/5").toEqual([
    5, 5,
  ]);
  bob.cast(bob.put("hand", "Diminish"), { targets: [elves] });
  game.resolveAll();
  expect(
    [elves.power, elves.toughness, elves.is("Dinosaur")],
    "A later Diminish makes them 1/1, though still a Dinosaur",
  ).toEqual([1, 1, true]);
});

export const bonusesStay = scenario(({ game, alice }) => {
  game.supplyMana();
  const shepherd = alice.put("battlefield", "Allosaurus Shepherd");
  const elves = alice.put("battlefield", "Llanowar Elves", { counters: { "+1/+1": 1 } });

  alice.cast(alice.put("hand", "Giant Growth"), { targets: [elves] });
  game.resolveAll();
  alice.activate(shepherd);
  game.resolveAll();
  expect(elves.power, "An earlier counter and Giant Growth make the 5/5 Elves 9/9").toBe(9);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [elves] });
  game.resolveAll();
  expect(elves.power, "A later Giant Growth makes them 12/12").toBe(12);
  alice.activate(elves);
  expect([elves.is("Dinosaur"), alice.manaPool], "As a Dinosaur they still tap for mana").toEqual([true, "{G}"]);
});
