import { expect, scenario } from "judgecall";

export const about = "No Mercy";

export const preventedOrRedirected = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "No Mercy");
  const armor = alice.put("battlefield", "Urza's Armor");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");

  sorcerer.dealDamage(alice, 1);
  expect([alice.life, game.stack], "Urza's Armor prevents the Sorcerer's damage, so nothing triggers").toEqual([
    20,
    [],
  ]);
  armor.destroy();
  const giant = alice.put("battlefield", "Palisade Giant");
  sorcerer.dealDamage(alice, 1);
  expect(
    [giant.damage, game.stack],
    "Palisade Giant takes the next one in her place, and again nothing triggers",
  ).toEqual([1, []]);
  giant.destroy();
  sorcerer.dealDamage(alice, 1);
  game.resolve();
  expect(sorcerer.zone, "When the damage does reach her, the Sorcerer is destroyed").toBe("graveyard");
});
