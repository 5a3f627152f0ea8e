import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Girder Goons";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const countered = alice.put("hand", "Girder Goons");
  const goons = alice.put("hand", "Girder Goons");
  const clone = alice.put("hand", "Clone");
  const counterspell = bob.put("hand", "Counterspell");
  const unsummon = bob.put("hand", "Unsummon");
  const murder = bob.put("hand", "Murder");

  alice.cast(countered, { using: "blitz" });
  bob.cast(counterspell, { targets: [countered] });
  game.resolveAll();
  expect(countered.zone, "A blitzed spell can be countered").toBe("graveyard");

  alice.cast(goons, { using: "blitz" });
  game.resolveAll();
  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  bob.cast(unsummon, { targets: [goons] });
  game.resolveAll();
  game.advanceTo("end");
  game.resolveAll();
  expect(goons.zone, "The bounced creature stays in hand").toBe("hand");
  expectIllegal(() => alice.cast(goons, { using: "blitz" }), "302.1", "It can't be blitzed again outside a main phase");
  expect([clone.name, clone.zone, clone.has("haste")], "The Clone has no haste and isn't sacrificed").toEqual([
    "Girder Goons",
    "battlefield",
    false,
  ]);

  bob.cast(murder, { targets: [clone] });
  game.resolveAll();
  expect(alice.cards("hand"), "Its death draws nothing").toEqual(["Girder Goons"]);

  game.advanceTo("precombat main", alice);
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.cast(goons, { using: "blitz" });
  game.resolveAll();
  alice.cast(alice.put("hand", "Cytoshape"), { targets: [bears] });
  game.resolveAll();
  alice.choose(goons);
  game.advanceTo("end");
  expect(
    [bears.name, bears.has("haste"), game.stack.map((item) => item.source)],
    "Bears that become a copy get no haste, and only the original must be sacrificed",
  ).toEqual(["Girder Goons", false, [goons]]);
});
