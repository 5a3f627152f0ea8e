import { expect, scenario } from "judgecall";

export const about = "The Great Henge";

export const drawsWithoutCounter = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "The Great Henge");
  const bears = alice.put("hand", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  alice.cast(bears);
  game.resolve();
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "The Bears die before they get the counter").toBe("graveyard");
  expect(alice.cards("hand"), "Alice still draws a card").toHaveLength(1);
});

export const noTimeToRespond = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const henge = alice.put("hand", "The Great Henge");
  const murder = bob.put("hand", "Murder");

  alice.cast(henge);
  expect([game.priority, henge.manaSpent], "Alice has paid six mana before Bob gets priority").toEqual([alice, 6]);
  bob.cast(murder, { targets: [giant] });
  game.resolveAll();
  expect([giant.zone, henge.zone, henge.manaSpent], "Bob kills the Giant too late to change the cost").toEqual([
    "graveyard",
    "battlefield",
    6,
  ]);
});

export const costIsLockedIn = scenario(({ game, alice }) => {
  const cantor = alice.put("battlefield", "Wild Cantor", { counters: { "+1/+1": 6 } });
  const henge = alice.put("hand", "The Great Henge");
  alice.addMana("{G}");

  alice.cast(henge);
  game.chooseFreely(cantor, "G");
  game.resolveAll();
  expect(cantor.zone, "Alice sacrifices her 7/7 Cantor for mana while paying").toBe("graveyard");
  expect([henge.zone, henge.manaSpent], "The Henge still costs only two mana").toEqual(["battlefield", 2]);
});

export const greenIsStillPaid = scenario(({ alice }) => {
  alice.put("battlefield", "Ghalta, Primal Hunger");
  const henge = alice.put("hand", "The Great Henge");

  alice.addMana("{G}{C}");
  expect(alice.canCast(henge), "Even with a 12/12, one green and one colorless mana aren't enough").toBe(false);
  alice.addMana("{G}");
  alice.cast(henge);
  expect(alice.manaPool, "Alice pays two green mana and nothing else").toBe("{C}");
});

export const leavesHandFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  const henge = alice.put("hand", "The Great Henge");
  alice.put("hand", "Forest");
  alice.put("hand", "Island");
  const maro = alice.put("battlefield", "Maro");

  expect(maro.power, "With three cards in Alice's hand, Maro has 3 power").toBe(3);
  alice.cast(henge);
  expect(henge.manaSpent, "Maro shrinks as the Henge goes on the stack, so the discount is only 2").toBe(7);
});
