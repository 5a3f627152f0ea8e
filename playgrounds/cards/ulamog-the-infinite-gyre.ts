import { expect, scenario } from "judgecall";

export const about = "Ulamog, the Infinite Gyre";

export const waysToDie = scenario(({ alice, bob }) => {
  const ulamog = alice.put("battlefield", "Ulamog, the Infinite Gyre");
  const giant = bob.put("battlefield", "Hill Giant");

  giant.dealDamage(ulamog, 10);
  ulamog.destroy();
  expect(ulamog.zone, "Ulamog survives 10 damage and being destroyed").toBe("battlefield");
  ulamog.sacrifice();
  expect(ulamog.zone, "Sacrificed, it goes to the graveyard").toBe("graveyard");
});

export const legendRuleAndToughness = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Ulamog, the Infinite Gyre");
  const second = alice.put("battlefield", "Ulamog, the Infinite Gyre", { asEffect: true });

  alice.choose(second);
  expect(
    [first.zone, second.has("indestructible")],
    "Alice keeps one of two indestructible Ulamogs, and the other dies",
  ).toEqual(["graveyard", true]);
  second.addCounters("-1/-1", 10, { asEffect: true });
  expect(second.zone, "Ten -1/-1 counters kill the one she kept").toBe("graveyard");
});

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ulamog = alice.put("hand", "Ulamog, the Infinite Gyre");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(ulamog);
  game.resolve();
  expect([bears.zone, ulamog.zone], "The Bears are destroyed while Ulamog is still on the stack").toEqual([
    "graveyard",
    "stack",
  ]);
});

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ulamog = alice.put("hand", "Ulamog, the Infinite Gyre");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const dissipate = bob.put("hand", "Dissipate");

  alice.cast(ulamog);
  bob.cast(dissipate, { targets: [ulamog] });
  game.resolveAll();
  expect([ulamog.zone, bears.zone], "Bob counters Ulamog at once, and still loses the Bears").toEqual([
    "exile",
    "graveyard",
  ]);
});
