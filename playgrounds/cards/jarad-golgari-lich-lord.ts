import { expect, scenario } from "judgecall";

export const about = "Jarad, Golgari Lich Lord";

export const onlyOnBattlefield = scenario(({ alice }) => {
  alice.put("graveyard", "Grizzly Bears");
  const jarad = alice.put("battlefield", "Jarad, Golgari Lich Lord");

  expect(jarad.power, "On the battlefield, Jarad gets +1/+1 for the dead Bears").toBe(3);
  jarad.destroy();
  expect(jarad.power, "In the graveyard he is a plain 2/2").toBe(2);
});

export const lastPower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jarad = alice.put("battlefield", "Jarad, Golgari Lich Lord");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  alice.activate(jarad, { ability: 0 });
  game.resolveAll();
  expect(bob.life, "The Bears were a 5/5 when sacrificed, so Bob loses 5").toBe(15);
});

export const twoLands = scenario(({ game, alice }) => {
  const jarad = alice.put("graveyard", "Jarad, Golgari Lich Lord");
  const bayou = alice.put("battlefield", "Bayou");
  alice.put("battlefield", "Island");
  expect(alice.canActivate(jarad, { ability: 1 }), "One Bayou can't be both the Swamp and the Forest").toBe(false);

  const sea = alice.put("battlefield", "Underground Sea");
  alice.activate(jarad, { ability: 1 });
  game.chooseFreely();
  game.resolveAll();
  expect(
    [bayou.zone, sea.zone, jarad.zone],
    "Alice sacrifices Underground Sea as the Swamp and Bayou as the Forest, and gets Jarad back",
  ).toEqual(["graveyard", "graveyard", "hand"]);
});
