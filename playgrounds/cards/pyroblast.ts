import { expect, scenario } from "judgecall";

export const about = "Pyroblast";

export const modeStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blast = alice.put("hand", "Pyroblast");
  const elemental = bob.put("battlefield", "Air Elemental");
  const drake = bob.put("battlefield", "Wind Drake");
  bob.put("battlefield", "Island");
  const swerve = bob.put("hand", "Swerve");

  const fog = bob.put("hand", "Fog");
  bob.cast(fog);
  alice.cast(blast);
  expect(
    game.isLegal(() => alice.choose(1)),
    "Alice is asked for the mode first, before any target",
  ).toBe(true);
  alice.choose(1);
  alice.choose(elemental);
  bob.cast(swerve, { targets: [blast] });
  game.resolve();
  expect(
    game.isLegal(() => bob.choose(swerve)),
    "She chose to destroy a permanent, so Bob can't redirect it to a spell",
  ).toBe(false);
  bob.choose(drake);
  game.resolveAll();
  expect(drake.zone, "He can redirect it to another permanent").toBe("graveyard");
});

export const anyPermanent = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Pyroblast"), { modes: [1], targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Pyroblast can target the green Bears, but does nothing").toBe("battlefield");
  alice.cast(alice.put("hand", "Pyroblast"), { modes: [1], targets: [bears] });
  alice.cast(alice.put("hand", "Cerulean Wisps"), { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Turned blue in response, they are destroyed").toBe("graveyard");
});

export const anySpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blast = alice.put("hand", "Pyroblast");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(blast, { modes: [0], targets: [shock] });
  game.resolveAll();
  expect([blast.zone, alice.life], "Pyroblast can target Shock, but doesn't counter it").toEqual(["graveyard", 18]);
});
