import { expect, scenario } from "judgecall";

export const about = "Koma, Cosmos Serpent";

export const stillTargetable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const koma = alice.put("hand", "Koma, Cosmos Serpent");

  alice.cast(koma);
  bob.cast(bob.put("hand", "Dismiss"), { targets: [koma] });
  game.resolveAll();
  expect(koma.zone, "Dismiss targets Koma but doesn't counter it").toBe("battlefield");
  expect(bob.cards("hand"), "Bob still draws his card from Dismiss").toHaveLength(1);
});

export const equipAndLoyalty = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const koma = alice.put("battlefield", "Koma, Cosmos Serpent");
  const shivan = bob.put("battlefield", "Shivan Dragon");
  const splitter = bob.put("battlefield", "Bonesplitter");
  const jace = bob.put("battlefield", "Jace Beleren");
  expect(
    [bob.canActivate(shivan), bob.canActivate(splitter), bob.canActivate(jace)],
    "At first Bob can pump his Dragon, equip and use Jace",
  ).toEqual([true, true, true]);

  for (const target of [shivan, splitter, jace]) {
    alice.put("battlefield", "Tolarian Terror");
    alice.activate(koma, { modes: [0], targets: [target] });
    game.resolveAll();
  }
  expect(
    [bob.canActivate(shivan), bob.canActivate(splitter), bob.canActivate(jace)],
    "Once Koma has hit each of them, he can do none of those",
  ).toEqual([false, false, false]);
});

export const alreadyTapped = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const koma = alice.put("battlefield", "Koma, Cosmos Serpent");
  alice.put("battlefield", "Tolarian Terror");
  const shivan = bob.put("battlefield", "Shivan Dragon", { tapped: true });
  expect(bob.canActivate(shivan), "Bob could pump his tapped Dragon").toBe(true);

  alice.activate(koma, { modes: [0], targets: [shivan] });
  game.resolveAll();
  expect(bob.canActivate(shivan), "Koma targets it anyway, and now he can't").toBe(false);
});

export const onlyActivated = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const koma = alice.put("battlefield", "Koma, Cosmos Serpent");
  alice.put("battlefield", "Tolarian Terror");
  const monument = bob.put("battlefield", "Forsaken Monument");
  const thopter = bob.put("battlefield", "Ornithopter");
  const altar = bob.put("battlefield", "Ashnod's Altar");

  alice.activate(koma, { modes: [0], targets: [monument] });
  game.resolveAll();
  expect(thopter.power, "The Monument still gives Bob's Thopter +2/+2").toBe(2);
  bob.cast(bob.put("hand", "Shimmer Myr"));
  game.resolveAll();
  expect(bob.life, "It still triggers on his colorless spell").toBe(22);

  alice.put("battlefield", "Tolarian Terror");
  alice.activate(koma, { modes: [0], targets: [altar] });
  game.resolveAll();
  expect(bob.canActivate(altar), "The Altar's mana ability needs no tapping, but is stopped").toBe(false);
});

export const anotherSerpent = scenario(({ game, alice, bob }) => {
  const koma = alice.put("battlefield", "Koma, Cosmos Serpent");
  expect(alice.canActivate(koma), "Alone, Koma can't be sacrificed to its own ability").toBe(false);

  const terror = alice.put("battlefield", "Tolarian Terror");
  alice.activate(koma, { modes: [1] });
  expect(terror.zone, "Alice can sacrifice Tolarian Terror, a Serpent").toBe("graveyard");

  game.advanceTo("draw", bob);
  alice.activate(koma, { modes: [1] });
  game.resolveAll();
  expect([alice.cards("battlefield").length, koma.has("indestructible")], "Next turn she sacrifices a Coil").toEqual([
    1,
    true,
  ]);
});
