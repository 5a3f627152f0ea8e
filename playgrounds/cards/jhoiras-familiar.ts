import { expect, scenario } from "judgecall";

export const about = "Jhoira's Familiar";

export const historic = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Jhoira's Familiar");
  alice.put("battlefield", "Vedalken Orrery");
  const krenko = alice.put("hand", "Krenko, Mob Boss");
  const archive = alice.put("hand", "Hedron Archive");
  const saga = alice.put("hand", "History of Benalia");
  const monument = alice.put("hand", "Bontu's Monument");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(krenko);
  alice.cast(archive);
  alice.cast(saga);
  expect(
    [krenko.manaSpent, archive.manaSpent, saga.manaSpent],
    "A legend, an artifact and a Saga each cost one less",
  ).toEqual([3, 3, 2]);
  alice.cast(monument);
  expect(monument.manaSpent, "A legendary artifact also costs just one less").toBe(2);
  alice.cast(giant);
  expect(giant.manaSpent, "Hill Giant isn't historic, and costs its full four").toBe(4);
});

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Jhoira's Familiar");
  const second = alice.put("hand", "Jhoira's Familiar");

  alice.cast(first);
  expect(first.manaSpent, "The first Familiar costs the full four").toBe(4);
  game.resolveAll();
  alice.cast(second);
  expect(second.manaSpent, "Once it is on the battlefield, a second costs three").toBe(3);
});
