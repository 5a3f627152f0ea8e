import { expect, scenario } from "judgecall";

export const about = "Struggle for Project Purity";

export const radsStay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const struggle = bob.put("battlefield", "Struggle for Project Purity");
  bob.choose("Enclave");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const progress = bob.put("hand", "Steady Progress");

  alice.attack(bears);
  game.resolve();
  struggle.destroy();
  bears.destroy();
  expect(alice.counters("rad"), "Alice keeps her two rad counters with the Struggle and her attacker gone").toBe(2);
  game.advanceTo("upkeep", bob);
  expect(alice.counters("rad"), "She still has them next turn").toBe(2);
  bob.cast(progress);
  game.resolve();
  bob.choose([alice]);
  expect(alice.counters("rad"), "Bob proliferates them to three").toBe(3);
});

export const shortLibrary = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Struggle for Project Purity");
  bob.choose("Enclave");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.setLibrary(["Island", "Shock"]);

  alice.attack(bears);
  game.advanceTo("precombat main", alice);
  game.resolve();
  expect(
    [alice.cards("graveyard"), alice.counters("rad"), alice.lost],
    "With two rad counters and one card left, Alice mills that card and plays on",
  ).toEqual([["Shock"], 1, false]);
});

export const radiation = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Struggle for Project Purity");
  bob.choose("Enclave");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.setLibrary(["Island", "Shock", "Murder", "Clone", "Forest", "Swamp"]);

  alice.attack(bears, giant);
  game.advanceTo("precombat main", alice);
  expect(
    [game.stack[0]?.kind, game.stack[0]?.controller],
    "A trigger that Alice controls waits as her next main phase begins",
  ).toEqual(["triggered", alice]);
  const mothman = bob.put("battlefield", "The Wise Mothman");
  game.resolve();
  game.chooseFreely();
  expect(
    [alice.cards("graveyard").length, alice.life, alice.counters("rad")],
    "She mills four, and for three nonlands loses 3 life and three counters",
  ).toEqual([4, 17, 1]);
  expect(
    game.stack.map((item) => item.source),
    "The Wise Mothman triggers just once",
  ).toEqual([mothman]);
});
