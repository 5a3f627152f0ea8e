import { expect, scenario } from "judgecall";

export const about = "Sacred Cat";

export const theToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const cat = alice.put("graveyard", "Sacred Cat");
  const clone = alice.put("hand", "Clone");

  alice.activate(cat);
  game.resolveAll();
  const token = alice.card("Sacred Cat", "battlefield");
  expect(
    [token.is("Zombie"), token.is("Cat"), token.colors, token.manaValue],
    "The token is a white Zombie Cat with mana value 0",
  ).toEqual([true, true, ["W"], 0]);
  alice.cast(clone);
  game.resolve();
  alice.choose(token);
  expect([clone.is("Zombie"), clone.colors, clone.manaValue], "A Clone of it is the same").toEqual([true, ["W"], 0]);

  alice.activate(alice.put("graveyard", "Honored Hydra"));
  game.resolveAll();
  expect(
    alice.card("Honored Hydra", "battlefield").colors,
    "An embalmed Honored Hydra is white instead of green",
  ).toEqual(["W"]);
});

export const beforeBobActs = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cat = alice.put("battlefield", "Sacred Cat");
  const crook = bob.put("battlefield", "Crook of Condemnation");

  bob.cast(bob.put("hand", "Shock"), { targets: [cat] });
  game.resolve();
  expect([cat.zone, game.priority], "The Cat dies, and Alice has priority first").toEqual(["graveyard", alice]);
  alice.activate(cat);
  expect(
    [cat.zone, bob.canActivate(crook, { ability: 0, targets: [cat] })],
    "Embalming exiles it at once, out of the Crook's reach",
  ).toEqual(["exile", false]);
  game.resolveAll();
  expect(alice.cards("battlefield"), "She gets her token").toEqual(["Sacred Cat"]);
});
