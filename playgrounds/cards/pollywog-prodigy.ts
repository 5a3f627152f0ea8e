import { expect, scenario } from "judgecall";

export const about = "Pollywog Prodigy";

export const countersCount = scenario(({ game, alice }) => {
  const prodigy = alice.put("battlefield", "Pollywog Prodigy");

  alice.put("battlefield", "Spike Feeder", { asEffect: true });
  game.resolveAll();
  expect(prodigy.counters("+1/+1"), "A 0/0 that enters with two counters evolves the 1/3 Prodigy").toBe(1);
});

export const twoAtOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const prodigy = alice.put("battlefield", "Pollywog Prodigy");

  alice.cast(alice.put("hand", "Call the Cavalry"));
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "Two 2/2 Knights enter, and evolve triggers twice").toHaveLength(2);
  game.resolveAll();
  expect(prodigy.counters("+1/+1"), "The first makes the Prodigy 2/4, so the second does nothing").toBe(1);
});

export const alreadyTriggered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const prodigy = alice.put("battlefield", "Pollywog Prodigy", { counters: { "+1/+1": 1 } });

  bob.cast(bob.put("hand", "Fog"));
  prodigy.removeCounters("+1/+1", 1, { asEffect: true });
  game.resolveAll();
  expect(alice.cards("hand"), "The Prodigy shrinks to 1 power in response, and Alice still draws").toHaveLength(1);
  prodigy.addCounters("+1/+1");
  bob.cast(bob.put("hand", "Fog"));
  prodigy.destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "It dies in response to the next trigger, and she draws again").toHaveLength(2);
});

export const beforeTheSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Pollywog Prodigy", { counters: { "+1/+1": 1 } });
  const fog = bob.put("hand", "Fog");
  const shock = bob.put("hand", "Shock");

  bob.cast(fog);
  game.resolve();
  expect([alice.cards("hand").length, fog.zone], "Alice draws with Fog still on the stack").toEqual([1, "stack"]);
  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Counterspell"), { targets: [shock] });
  game.resolveAll();
  expect(
    [alice.cards("hand").length, alice.life],
    "She counters Shock in response to the trigger, and still draws",
  ).toEqual([2, 20]);
});

export const statSwitches = scenario(({ game, alice }) => {
  game.supplyMana();
  const prodigy = alice.put("battlefield", "Pollywog Prodigy");

  const turtle = alice.put("battlefield", "Horned Turtle", { asEffect: true });
  expect(game.stack, "The 1/4 Turtle's toughness triggers evolve").toHaveLength(1);
  alice.cast(alice.put("hand", "Twisted Image"), { targets: [turtle] });
  game.resolveAll();
  expect(
    [turtle.power, turtle.toughness, prodigy.counters("+1/+1")],
    "It is 4/1 on resolution, and the Prodigy still gets a counter",
  ).toEqual([4, 1, 1]);
});

export const neitherGreater = scenario(({ game, alice }) => {
  alice.put("battlefield", "Pollywog Prodigy");

  alice.put("battlefield", "Maritime Guard", { asEffect: true });
  expect(game.stack, "Another 1/3 doesn't trigger evolve").toHaveLength(0);
  alice.put("battlefield", "Savannah Lions", { asEffect: true });
  expect(game.stack, "A 2/1 does").toHaveLength(1);
});
