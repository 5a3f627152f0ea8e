import { expect, scenario } from "judgecall";

export const about = "Etali, Primal Conqueror // Etali, Primal Sickness";

export const staysExiled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [forest, bears] = alice.setLibrary(["Forest", "Grizzly Bears", "Wastes"]);
  bob.put("library", "Shock");

  alice.put("battlefield", "Etali, Primal Conqueror", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(false);
  game.advanceTo("upkeep", bob);
  game.advanceTo("precombat main", alice);
  expect([forest.zone, bears.zone], "On Alice's next turn, the Forest and the Bears are still in exile").toEqual([
    "exile",
    "exile",
  ]);
  expect([alice.canPlay(forest), alice.canCast(bears)], "She can play neither").toEqual([false, false]);
});

export const castAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const bears = alice.put("library", "Grizzly Bears");
  const shock = bob.put("library", "Shock");

  alice.put("battlefield", "Etali, Primal Conqueror", { asEffect: true });
  game.resolveAll();
  alice.choose(bears);
  alice.choose(false);
  expect(bears.zone, "Alice casts a creature in Bob's end step").toBe("battlefield");
  expect([shock.zone, alice.canCast(shock)], "She can't cast the Shock that she passed up").toEqual(["exile", false]);
});

export const poisonStays = scenario(({ game, alice, bob }) => {
  const etali = alice.put("battlefield", "Etali, Primal Conqueror", { transformed: true });

  alice.attack(etali);
  game.advanceTo("combat damage");
  etali.sacrifice();
  expect([etali.zone, bob.poison], "Etali leaves before Bob gets any poison").toEqual(["graveyard", 0]);
  game.resolveAll();
  expect([bob.life, bob.lost], "Bob then gets eleven counters, and loses at 9 life").toEqual([9, true]);
});
