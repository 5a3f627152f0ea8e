import { expect, scenario } from "judgecall";

export const about = "Shadowspear";

export const earlierDamageKills = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const spear = alice.put("battlefield", "Shadowspear");
  const shock = alice.put("hand", "Shock");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(shock, { targets: [myr] });
  game.resolve();
  expect([myr.zone, myr.damage], "The indestructible Myr survives with 2 damage marked").toEqual(["battlefield", 2]);
  alice.activate(spear, { ability: 0 });
  expect([spear.attachedTo, game.stack.length], "Alice activates Shadowspear while it equips nothing").toEqual([
    undefined,
    1,
  ]);
  game.resolve();
  expect(myr.zone, "The Myr loses indestructible, and that damage destroys it").toBe("graveyard");
});

export const laterAbilitiesStay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const spear = alice.put("battlefield", "Shadowspear");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const intervention = bob.put("hand", "Heroic Intervention");

  alice.activate(spear, { ability: 0 });
  game.resolve();
  bob.cast(intervention);
  game.resolve();
  expect(
    [bears.has("hexproof"), bears.has("indestructible")],
    "The Bears keep the abilities that they gain afterward",
  ).toEqual([true, true]);
  const scout = bob.put("battlefield", "Gladecover Scout", { asEffect: true });
  const myr = bob.put("battlefield", "Darksteel Myr", { asEffect: true });
  expect([scout.has("hexproof"), myr.has("indestructible")], "Creatures that enter afterward keep theirs").toEqual([
    true,
    true,
  ]);

  alice.activate(spear, { ability: 0 });
  game.resolve();
  expect(
    [bears.has("hexproof"), scout.has("hexproof"), myr.has("indestructible")],
    "A second activation takes them away",
  ).toEqual([false, false, false]);
});
