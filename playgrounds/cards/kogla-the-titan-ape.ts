import { expect, scenario } from "judgecall";

export const about = "Kogla, the Titan Ape";

export const humanGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kogla = alice.put("battlefield", "Kogla, the Titan Ape");
  const vanguard = alice.put("battlefield", "Elite Vanguard");

  alice.activate(kogla, { targets: [vanguard] });
  bob.cast(bob.put("hand", "Shock"), { targets: [vanguard] });
  game.resolveAll();
  expect(kogla.has("indestructible"), "With the Vanguard killed in response, Kogla gains nothing").toBe(false);
});

export const fightTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");

  const kogla = alice.put("battlefield", "Kogla, the Titan Ape", { asEffect: true });
  alice.choose(giant);
  bob.cast(bob.put("hand", "Cloudshift"), { targets: [giant] });
  game.resolveAll();
  expect(
    [kogla.damage, giant.damage, giant.zone],
    "The Giant is flickered in response, and neither is dealt damage",
  ).toEqual([0, 0, "battlefield"]);
});

export const koglaGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nighthawk = bob.put("battlefield", "Vampire Nighthawk");

  const kogla = alice.put("battlefield", "Kogla, the Titan Ape", { asEffect: true });
  alice.choose(nighthawk);
  bob.cast(bob.put("hand", "Murder"), { targets: [kogla] });
  game.resolveAll();
  expect([nighthawk.zone, nighthawk.damage], "With Kogla killed in response, the Nighthawk is dealt no damage").toEqual(
    ["battlefield", 0],
  );
  expect(bob.life, "It deals none either, so its lifelink gains Bob nothing").toBe(20);
});
