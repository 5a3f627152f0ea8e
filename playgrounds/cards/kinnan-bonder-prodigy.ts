import { expect, scenario } from "judgecall";

export const about = "Kinnan, Bonder Prodigy";

export const noRestrictions = scenario(({ alice }) => {
  alice.put("battlefield", "Kinnan, Bonder Prodigy");
  const weaponsmith = alice.put("battlefield", "Renowned Weaponsmith");
  const bears = alice.put("hand", "Grizzly Bears");
  alice.addMana("{G}");

  alice.activate(weaponsmith, { ability: 0 });
  expect(alice.manaPool, "The Weaponsmith makes two mana for artifacts only, and Kinnan adds one").toBe("{G}{C}{C}{C}");
  alice.cast(bears);
  expect(bears.zone, "Kinnan's mana helps to pay for the Bears, which are no artifact").toBe("stack");
});

export const noRiders = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Kinnan, Bonder Prodigy");
  const goggles = alice.put("battlefield", "Pyromancer's Goggles");

  alice.activate(goggles);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.resolveAll();
  game.chooseFreely();
  expect(bob.life, "Alice casts two Shocks, but only the one paid with the Goggles' own mana is copied").toBe(14);
});

export const producedByKinnan = scenario(({ alice }) => {
  alice.put("battlefield", "Kinnan, Bonder Prodigy");
  alice.put("battlefield", "Mana Reflection");
  const elves = alice.put("battlefield", "Llanowar Elves");

  alice.activate(elves);
  expect(
    alice.manaPool,
    "Mana Reflection doubles the mana that the Elves produce, but not Kinnan's, for three in all",
  ).toBe("{G}{G}{G}");
});
