import { expect, scenario } from "judgecall";

export const about = "Archdruid's Charm";

export const theirsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const charm = alice.put("hand", "Archdruid's Charm");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(charm, { modes: [1], targets: [bears, giant] });
  bob.cast(unsummon, { targets: [giant] });
  game.resolveAll();
  expect(bears.counters("+1/+1"), "The Giant is gone, and the Bears get their counter").toBe(1);
});

export const yoursIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const charm = alice.put("hand", "Archdruid's Charm");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const ray = bob.put("hand", "Ray of Command");

  alice.cast(charm, { modes: [1], targets: [bears, giant] });
  bob.cast(ray, { targets: [bears] });
  game.resolveAll();
  expect(
    [bears.counters("+1/+1"), giant.damage],
    "Bob takes the Bears in response, so they get no counter and deal no damage",
  ).toEqual([0, 0]);
});

export const needsBoth = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const charm = alice.put("hand", "Archdruid's Charm");
  const bears = alice.put("battlefield", "Grizzly Bears");
  expect(alice.canCast(charm, { modes: [1] }), "With only her own creature, Alice can't choose it").toBe(false);

  bob.put("battlefield", "Hill Giant");
  expect(alice.canCast(charm, { modes: [1] }), "With one on each side, she can").toBe(true);
  bears.destroy();
  expect(alice.canCast(charm, { modes: [1] }), "With only Bob's, she can't").toBe(false);
});
