import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Cavern of Souls";

export const spentOnKicker = scenario(({ game, alice, bob }) => {
  const cavern = alice.put("battlefield", "Cavern of Souls");
  alice.choose("Vampire");
  alice.put("battlefield", "Omniscience");
  const gatekeeper = alice.put("hand", "Gatekeeper of Malakir");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(cavern, { ability: 1 });
  alice.choose("B");
  alice.cast(gatekeeper, { using: "free", kicked: true });
  expect(
    [gatekeeper.manaSpent, gatekeeper.timesPaid("kicker")],
    "The Gatekeeper is free, and the Cavern's mana pays only its kicker",
  ).toEqual([1, 1]);
  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [gatekeeper] });
  game.resolve();
  expect(gatekeeper.zone, "Counterspell resolves without countering it").toBe("stack");
});

export const creatureTypesOnly = scenario(({ game, alice }) => {
  const cavern = alice.put("hand", "Cavern of Souls");

  alice.play(cavern);
  expectIllegal(() => alice.choose("Artifact"), "205.3e", "Alice can't choose artifact");
  expect(
    game.isLegal(() => alice.choose("Teapot")),
    "She can't make up a type",
  ).toBe(false);
  alice.choose("Warrior");
  expect(cavern.zone, "She can choose Warrior").toBe("battlefield");
});
