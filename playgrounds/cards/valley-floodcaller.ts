import { expect, scenario } from "judgecall";

export const about = "Valley Floodcaller";

export const anyZone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Valley Floodcaller");
  const firebolt = alice.put("graveyard", "Firebolt");
  const divination = alice.put("graveyard", "Divination");

  expect(alice.canCast(divination), "Nothing lets Alice cast Divination from her graveyard").toBe(false);
  alice.cast(firebolt, { using: "flashback", targets: [bob] });
  expect(firebolt.zone, "She flashes back Firebolt, a sorcery, on Bob's turn").toBe("stack");
});

export const notAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Valley Floodcaller");
  const splitter = alice.put("hand", "Bonesplitter");

  alice.cast(splitter);
  game.resolveAll();
  expect(
    [splitter.zone, alice.canActivate(splitter)],
    "On Bob's turn, Alice can cast Bonesplitter but can't equip it",
  ).toEqual(["battlefield", false]);
});
