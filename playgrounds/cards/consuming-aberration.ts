import { expect, scenario } from "judgecall";

export const about = "Consuming Aberration";

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Consuming Aberration");
  bob.put("graveyard", "Forest");
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect([bob.library.length, shock.zone], "Bob loses a card from his library while Shock still waits").toEqual([
    19,
    "stack",
  ]);

  const bolt = alice.put("hand", "Lightning Bolt");
  alice.cast(bolt, { targets: [bob] });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [bolt] });
  game.resolveAll();
  expect(bob.library, "He loses another for a Bolt that he counters").toHaveLength(18);

  const helix = alice.put("hand", "Lightning Helix");
  alice.cast(helix, { targets: [bob] });
  bob.cast(bob.put("hand", "Unsubstantiate"), { targets: [helix] });
  game.resolveAll();
  expect([helix.zone, bob.library.length], "He loses a third for a Helix that he returns to her hand").toEqual([
    "hand",
    17,
  ]);
});

export const noLands = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Consuming Aberration");
  bob.put("graveyard", "Forest");
  bob.setLibrary(["Shock", "Murder", "Grizzly Bears"]);

  alice.cast(alice.put("hand", "Sol Ring"));
  game.resolve();
  expect(bob.revealed, "Bob reveals all three of his cards").toEqual(["Shock", "Murder", "Grizzly Bears"]);
  expect([bob.library, bob.cards("graveyard").length], "They all go to his graveyard").toEqual([[], 4]);
});

export const sizeEverywhere = scenario(({ alice, bob }) => {
  bob.put("graveyard", "Forest");
  bob.put("graveyard", "Shock");
  const aberration = alice.put("hand", "Consuming Aberration");

  expect([aberration.power, aberration.toughness], "In Alice's hand it is a 2/2").toEqual([2, 2]);
  aberration.moveTo("graveyard");
  expect([aberration.power, aberration.toughness], "It is a 2/2 in her graveyard too").toEqual([2, 2]);
});
