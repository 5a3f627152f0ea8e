import { expect, scenario } from "judgecall";

export const about = "Mikaeus, the Unhallowed";

export const anyDamage = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mikaeus, the Unhallowed");
  const own = alice.put("battlefield", "Prodigal Sorcerer");
  const bobs = bob.put("battlefield", "Prodigal Sorcerer");

  bob.activate(bobs, { targets: [alice] });
  game.resolveAll();
  expect(bobs.zone, "Bob's Sorcerer pings Alice and is destroyed").toBe("graveyard");
  alice.activate(own, { targets: [alice] });
  game.resolveAll();
  expect(own.zone, "So is her own").toBe("graveyard");
});

export const diesAtTheSameTime = scenario(({ game, alice, bob }) => {
  game.startAt("declare attackers", bob);
  const mikaeus = alice.put("battlefield", "Mikaeus, the Unhallowed");
  const vanguard = bob.put("battlefield", "Elite Vanguard");
  const wurm = bob.put("battlefield", "Craw Wurm");

  bob.attack(vanguard, wurm);
  alice.block([mikaeus, wurm]);
  game.advanceTo("end of combat");
  expect(
    [mikaeus.zone, vanguard.zone],
    "Mikaeus dies blocking the Wurm, and the Human that hit Alice is still destroyed",
  ).toEqual(["graveyard", "graveyard"]);
});

export const undyingTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const mikaeus = alice.put("battlefield", "Mikaeus, the Unhallowed");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");

  expect([bears.power, bears.counters("+1/+1")], "The Bears are 3/3 with no counter").toEqual([3, 0]);
  alice.cast(wrath);
  game.resolveAll();
  expect(
    [mikaeus.zone, bears.zone, bears.counters("+1/+1")],
    "They die with Mikaeus, and undying brings them back",
  ).toEqual(["graveyard", "battlefield", 1]);
});
