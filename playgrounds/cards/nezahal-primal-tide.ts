import { expect, scenario } from "judgecall";

export const about = "Nezahal, Primal Tide";

export const newObject = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nezahal = alice.put("battlefield", "Nezahal, Primal Tide", { counters: { "+1/+1": 1 } });
  const flight = alice.put("battlefield", "Flight", { attachedTo: nezahal });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: nezahal });
  alice.draw(3);

  alice.attack(nezahal);
  alice.cast(alice.put("hand", "Sure Strike"), { targets: [nezahal] });
  game.resolveAll();
  alice.activate(nezahal);
  game.advanceTo("end");
  game.resolveAll();
  expect([nezahal.zone, nezahal.attacking, bob.life], "Nezahal returns, having left combat").toEqual([
    "battlefield",
    false,
    20,
  ]);
  expect(
    [nezahal.has("first strike"), nezahal.counters("+1/+1")],
    "It has neither the first strike nor the counter",
  ).toEqual([false, 0]);
  expect([flight.zone, splitter.attachedTo], "The Aura is in the graveyard, and the Equipment is unattached").toEqual([
    "graveyard",
    undefined,
  ]);
});

export const drawsTheAnswer = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nezahal = alice.put("battlefield", "Nezahal, Primal Tide");
  alice.draw(2);
  const counterspell = alice.put("library", "Counterspell");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [nezahal] });
  game.resolve();
  expect([counterspell.zone, murder.zone], "Alice draws her third card with Murder still on the stack").toEqual([
    "hand",
    "stack",
  ]);
  expect(alice.canActivate(nezahal), "She could now discard all three to save Nezahal").toBe(true);
  alice.cast(counterspell, { targets: [murder] });
  game.resolveAll();
  expect([murder.zone, nezahal.zone], "She counters Murder with the new card").toEqual(["graveyard", "battlefield"]);
});

export const backBeforeCleanup = scenario(({ game, alice, bob }) => {
  const nezahal = alice.put("battlefield", "Nezahal, Primal Tide");
  alice.draw(12);

  alice.activate(nezahal);
  game.chooseFreely();
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect([nezahal.zone, alice.cards("hand").length], "With Nezahal in exile, Alice goes on holding nine cards").toEqual(
    ["exile", 9],
  );
  game.advanceTo("upkeep", bob);
  expect(
    [nezahal.zone, alice.cards("hand").length],
    "It returns in her end step, so she discards none in cleanup",
  ).toEqual(["battlefield", 9]);
});
