import { expect, scenario } from "judgecall";

export const about = "Aetherflux Reservoir";

export const notForItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const reservoir = alice.put("hand", "Aetherflux Reservoir");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(reservoir);
  game.resolveAll();
  expect(alice.life, "Alice gains no life for the Reservoir itself").toBe(20);
  alice.cast(ring);
  expect(game.stack[0]?.source, "It triggers for her next spell").toBe(reservoir);
});

export const earlierSpellsCount = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const reservoir = alice.put("hand", "Aetherflux Reservoir");
  const ring = alice.put("hand", "Sol Ring");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(shock, { targets: [bob] });
  bob.cast(counterspell, { targets: [shock] });
  game.resolve();
  alice.cast(reservoir);
  game.resolve();
  alice.cast(ring);
  game.resolve();
  expect(alice.life, "Alice gains 3: for the countered Shock, the Reservoir and Sol Ring itself").toBe(23);
});

export const countedOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Aetherflux Reservoir");
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(shock, { targets: [bob] });
  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  expect(alice.life, "Alice answers her first trigger with a second spell, so both triggers gain her 2").toBe(24);
});
