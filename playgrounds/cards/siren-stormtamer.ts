import { expect, scenario } from "judgecall";

export const about = "Siren Stormtamer";

export const creatureLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stormtamer = alice.put("battlefield", "Siren Stormtamer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [bears] });
  alice.activate(stormtamer, { targets: [shock] });
  bears.sacrifice();
  game.resolve();
  expect(shock.zone, "The Bears are gone, so the ability doesn't counter Shock").toBe("stack");
});

export const creatureGainsHexproof = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stormtamer = alice.put("battlefield", "Siren Stormtamer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [bears] });
  alice.activate(stormtamer, { targets: [shock] });
  alice.cast(alice.put("hand", "Heroic Intervention"));
  game.resolve();
  game.resolve();
  expect(
    [bears.has("hexproof"), shock.zone],
    "The Bears gain hexproof in response, and the ability still counters Shock",
  ).toEqual([true, "graveyard"]);
});

export const severalTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stormtamer = alice.put("battlefield", "Siren Stormtamer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const ram = bob.put("hand", "Ram Through");

  bob.cast(ram, { targets: [giant, bears] });
  alice.activate(stormtamer, { targets: [ram] });
  game.resolve();
  expect([ram.zone, bears.zone], "Only one of Ram Through's two targets is Alice's, and she counters it").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
