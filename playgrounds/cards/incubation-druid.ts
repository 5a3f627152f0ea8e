import { expect, scenario } from "judgecall";

export const about = "Incubation Druid";

export const changedLands = scenario(({ alice, bob }) => {
  const druid = alice.put("battlefield", "Incubation Druid");
  const forest = alice.put("battlefield", "Forest");
  bob.put("battlefield", "Spreading Seas", { attachedTo: forest });

  alice.activate(druid);
  expect(alice.manaPool, "Alice's only land has become an Island, so the Druid makes blue").toBe("{U}");

  alice.put("battlefield", "Chromatic Lantern");
  druid.untap();
  alice.activate(druid);
  alice.choose("R");
  expect(alice.manaPool, "With the Lantern's ability on that land, it can make red").toBe("{U}{R}");
});

export const costsIgnored = scenario(({ game, alice, bob }) => {
  const druid = alice.put("battlefield", "Incubation Druid");
  alice.put("battlefield", "Spire of Industry", { tapped: true });
  bob.put("battlefield", "Yasharn, Implacable Earth");

  alice.activate(druid);
  expect(
    game.question?.options,
    "The Spire is tapped, and Alice has no artifact and can't pay life, yet every color is offered",
  ).toEqual(["W", "U", "B", "R", "G", "C"]);
  alice.choose("R");
  expect([alice.manaPool, alice.life], "She takes red, and pays no life").toEqual(["{R}", 20]);
});

export const noRestrictions = scenario(({ game, alice, bob }) => {
  const druid = alice.put("battlefield", "Incubation Druid");
  alice.put("battlefield", "Unclaimed Territory", { tapped: true });
  alice.choose("Elf");
  const shock = alice.put("hand", "Shock");

  alice.activate(druid);
  alice.choose("R");
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "The Territory's red is only for Elves, but the Druid's red casts Shock").toBe(18);
});

export const noRiders = scenario(({ game, alice, bob }) => {
  const druid = alice.put("battlefield", "Incubation Druid");
  alice.put("battlefield", "Cavern of Souls", { tapped: true });
  alice.choose("Elf");
  const elves = alice.put("hand", "Llanowar Elves");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(druid);
  alice.choose("G");
  alice.cast(elves);
  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [elves] });
  game.resolveAll();
  expect(elves.zone, "The Druid's green isn't Cavern of Souls mana, so the Elves are countered").toBe("graveyard");
});
