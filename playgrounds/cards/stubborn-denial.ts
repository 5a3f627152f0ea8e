import { expect, scenario } from "judgecall";

export const about = "Stubborn Denial";

export const withoutInstead = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  alice.cast(alice.put("hand", "Temur Battle Rage"), { targets: [bears] });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  expect(
    [bears.has("double strike"), bears.has("trample")],
    "The Bears have 5 power when the Battle Rage resolves, so they gain trample as well as double strike",
  ).toEqual([true, true]);

  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Stubborn Denial"), { targets: [shock] });
  game.resolve();
  expect(
    [shock.zone, game.question],
    "The Denial's ferocious replaces its usual effect, so Shock is countered with no chance to pay",
  ).toEqual(["graveyard", undefined]);
});

export const withInstead = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Stubborn Denial"), { targets: [shock] });
  game.resolve();
  bob.choose(true);
  expect(shock.zone, "Without a big creature, Bob can pay to save his Shock").toBe("stack");

  alice.cast(alice.put("hand", "Stubborn Denial"), { targets: [shock] });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  expect(
    [game.question, shock.zone, alice.life],
    "The Bears grow before a second Denial resolves, so Shock is countered with no offer to pay",
  ).toEqual([undefined, "graveyard", 20]);
});
