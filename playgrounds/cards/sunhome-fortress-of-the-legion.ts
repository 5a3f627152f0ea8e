import { expect, scenario } from "judgecall";

export const about = "Sunhome, Fortress of the Legion";

export const afterFirstStrikeDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sunhome = alice.put("battlefield", "Sunhome, Fortress of the Legion");
  const knight = alice.put("battlefield", "White Knight");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(knight, giant);
  game.advanceTo("first-strike damage");
  alice.activate(sunhome, { ability: 1, targets: [giant] });
  game.advanceTo("end of combat");
  expect(
    [giant.has("double strike"), bob.life],
    "The Giant gains double strike after the Knight has hit, and still hits only once",
  ).toEqual([true, 15]);
});

export const afterNormalDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sunhome = alice.put("battlefield", "Sunhome, Fortress of the Legion");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(giant);
  game.advanceTo("combat damage");
  alice.activate(sunhome, { ability: 1, targets: [giant] });
  game.advanceTo("end of combat");
  expect(
    [giant.has("double strike"), bob.life],
    "The Giant gains double strike after it has hit, and doesn't hit again",
  ).toEqual([true, 17]);
});

export const firstStrikerHitsAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sunhome = alice.put("battlefield", "Sunhome, Fortress of the Legion");
  const knight = alice.put("battlefield", "White Knight");

  alice.attack(knight);
  game.advanceTo("first-strike damage");
  expect(bob.life, "The Knight deals its 2 first-strike damage").toBe(18);
  alice.activate(sunhome, { ability: 1, targets: [knight] });
  game.advanceTo("end of combat");
  expect(bob.life, "It then gains double strike, and deals 2 more").toBe(16);
});
