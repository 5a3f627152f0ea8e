import { expect, scenario } from "judgecall";

export const about = "Sevinne's Reclamation";

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const chalice = alice.put("graveyard", "Chalice of the Void");
  const reclamation = alice.put("hand", "Sevinne's Reclamation");

  expect(chalice.manaValue, "Chalice of the Void has mana value 0 in the graveyard").toBe(0);
  alice.cast(reclamation, { targets: [chalice] });
  game.resolve();
  expect(chalice.zone, "So the Reclamation can return it").toBe("battlefield");
});

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  const ring = alice.put("graveyard", "Sol Ring");
  const reclamation = alice.put("graveyard", "Sevinne's Reclamation");
  const purge = bob.put("hand", "Coffin Purge");

  alice.cast(reclamation, { using: "flashback", targets: [bears] });
  bob.cast(purge, { targets: [bears] });
  game.resolveAll();
  expect(
    [bears.zone, game.question, ring.zone],
    "The Bears are exiled in response, so Alice is offered no copy to return Sol Ring",
  ).toEqual(["exile", undefined, "graveyard"]);
});

export const triggersBeforeTheCopy = scenario(({ game, alice }) => {
  game.supplyMana();
  const visionary = alice.put("graveyard", "Elvish Visionary");
  const ring = alice.put("graveyard", "Sol Ring");
  const reclamation = alice.put("graveyard", "Sevinne's Reclamation");

  alice.cast(reclamation, { using: "flashback", targets: [visionary] });
  game.resolve();
  alice.choose(true);
  alice.choose(ring);
  expect(
    [game.stack[1]?.targets, alice.cards("hand")],
    "Alice aims the copy at Sol Ring before she draws for the Visionary",
  ).toEqual([[ring], []]);
  game.resolve();
  expect([alice.cards("hand").length, ring.zone], "She draws while the copy still waits").toEqual([1, "graveyard"]);
});

export const copyIsNotCast = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Aetherflux Reservoir");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const ring = alice.put("graveyard", "Sol Ring");
  const reclamation = alice.put("graveyard", "Sevinne's Reclamation");

  alice.cast(reclamation, { using: "flashback", targets: [bears] });
  game.resolveAll();
  alice.choose(true);
  alice.choose(ring);
  expect([ring.zone, game.question, game.stack], "The copy returns Sol Ring, and offers no copy of its own").toEqual([
    "battlefield",
    undefined,
    [],
  ]);
  expect(alice.life, "Aetherflux Reservoir triggered only for the original").toBe(21);
});

export const permanentCards = scenario(({ game, alice }) => {
  game.supplyMana();
  const ring = alice.put("graveyard", "Sol Ring");
  const invasion = alice.put("graveyard", "Invasion of Belenon");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const anthem = alice.put("graveyard", "Glorious Anthem");
  const forest = alice.put("graveyard", "Forest");
  const jace = alice.put("graveyard", "Jace Beleren");
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Divination");

  alice.cast(alice.put("hand", "Sevinne's Reclamation"));
  expect(
    game.question?.options,
    "Alice may target the artifact, battle, creature, enchantment, land or planeswalker, but not the instant or sorcery",
  ).toEqual([ring, invasion, bears, anthem, forest, jace]);
  alice.choose(ring);
});
