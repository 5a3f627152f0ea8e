import { expect, scenario } from "judgecall";

export const about = "Timeless Witness";

export const beforeAnyoneElse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const witness = alice.put("battlefield", "Timeless Witness");
  const ooze = bob.put("battlefield", "Scavenging Ooze");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [witness] });
  game.resolve();
  expect([witness.zone, game.priority], "The Witness dies in Alice's main phase, and she has priority").toEqual([
    "graveyard",
    alice,
  ]);
  alice.activate(witness);
  expect(
    [witness.zone, bob.canActivate(ooze, { targets: [witness] })],
    "She eternalizes it, which exiles it at once, out of the Ooze's reach",
  ).toEqual(["exile", false]);
  game.resolve();
  expect(alice.cards("battlefield"), "She gets her token").toEqual(["Timeless Witness"]);
});

export const theToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const witness = alice.put("battlefield", "Timeless Witness", { counters: { "+1/+1": 2 } });
  const jump = alice.put("hand", "Jump");
  const clone = alice.put("hand", "Clone");

  alice.cast(jump, { targets: [witness] });
  game.resolve();
  witness.destroy();
  alice.activate(witness);
  game.resolveAll();
  const token = alice.card("Timeless Witness", "battlefield");
  expect(
    [token.counters("+1/+1"), token.has("flying"), jump.zone],
    "The token lacks the counters and flying that the Witness died with, but its printed trigger returns Jump",
  ).toEqual([0, false, "hand"]);
  expect(
    [token.power, token.toughness, token.colors, token.manaValue],
    "It is 4/4 and only black, with mana value 0",
  ).toEqual([4, 4, ["B"], 0]);
  expect([token.is("Zombie"), token.is("Human"), token.is("Shaman")], "It is a Zombie Human Shaman").toEqual([
    true,
    true,
    true,
  ]);
  alice.cast(clone);
  game.resolve();
  alice.choose(token);
  expect(
    [clone.power, clone.colors, clone.manaValue, clone.is("Zombie")],
    "A Clone of it is also a black 4/4 Zombie with mana value 0",
  ).toEqual([4, ["B"], 0, true]);
});
