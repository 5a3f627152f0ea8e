import { expect, scenario } from "judgecall";

export const about = "Malakir Rebirth // Malakir Mire";

export const targetIsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rebirth = alice.put("hand", "Malakir Rebirth");
  const shock = bob.put("hand", "Shock");

  alice.cast(rebirth, { targets: [bears] });
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, rebirth.zone], "The Bears die in response, and don't come back").toEqual([
    "graveyard",
    "graveyard",
  ]);
  expect(alice.life, "Alice doesn't lose 2 life").toBe(20);
});

export const onlyOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rebirth = alice.put("hand", "Malakir Rebirth");

  alice.cast(rebirth, { targets: [bears] });
  game.resolveAll();
  bears.destroy();
  game.resolveAll();
  expect(bears.zone, "The Bears return the first time they die").toBe("battlefield");
  bears.destroy();
  game.resolveAll();
  expect(bears.zone, "They are a new creature, and stay dead the second time").toBe("graveyard");
});
