import { expect, scenario } from "judgecall";

export const about = "Pact of Negation";

export const colorIndicator = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = bob.put("hand", "Shock");
  const spray = bob.put("hand", "Crystal Spray");
  const lace = bob.put("hand", "Chaoslace");
  const pact = alice.put("hand", "Pact of Negation");

  bob.cast(shock, { targets: [alice] });
  alice.cast(pact, { targets: [shock] });
  bob.cast(spray, { targets: [pact] });
  game.resolve();
  game.chooseFreely("blue", "green");
  expect(pact.colors, "The Pact is blue with no blue mana in its cost, and Crystal Spray can't change that").toEqual([
    "U",
  ]);
  bob.cast(lace, { targets: [pact] });
  game.resolve();
  expect(pact.colors, "Chaoslace does turn it red").toEqual(["R"]);
  game.resolveAll();
  expect(alice.life, "It goes on to counter Shock").toBe(20);
});

export const noDebtUnlessItResolves = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const shock = bob.put("hand", "Shock");
  const counterspell = bob.put("hand", "Counterspell");
  bob.addMana("{R}{U}{U}{U}{U}");
  const first = alice.put("hand", "Pact of Negation");
  const second = alice.put("hand", "Pact of Negation");

  bob.cast(shock, { targets: [alice] });
  alice.cast(first, { targets: [shock] });
  bob.cast(counterspell, { targets: [first] });
  game.resolve();
  alice.cast(second, { targets: [shock] });
  expect([first.zone, game.stack[0]?.targets], "One Pact is countered, and Alice aims another at Shock").toEqual([
    "graveyard",
    [shock],
  ]);
  bob.cast(bob.put("hand", "Remand"), { targets: [shock] });
  game.resolveAll();
  game.advanceTo("draw", alice);
  expect(
    [shock.zone, alice.lost],
    "Bob takes Shock back, so neither Pact resolved, and Alice survives her upkeep without paying",
  ).toEqual(["hand", false]);
});

export const uncounterableTarget = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const pact = alice.put("hand", "Pact of Negation");
  const decay = bob.put("hand", "Abrupt Decay");
  bob.addMana("{B}{G}");

  bob.cast(decay, { targets: [bears] });
  alice.cast(pact, { targets: [decay] });
  game.resolveAll();
  expect(bears.zone, "The Pact fails to counter Abrupt Decay").toBe("graveyard");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.lost, "Alice still owes the mana in her upkeep, and loses for not paying").toBe(true);
});
