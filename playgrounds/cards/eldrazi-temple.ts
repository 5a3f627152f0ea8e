import { expect, scenario } from "judgecall";

export const about = "Eldrazi Temple";

export const onlyOnTheBattlefield = scenario(({ alice, bob }) => {
  const temple = alice.put("battlefield", "Eldrazi Temple");
  const breaker = alice.put("graveyard", "World Breaker");
  const displacer = alice.put("battlefield", "Eldrazi Displacer");
  bob.put("battlefield", "Grizzly Bears");
  alice.addMana("{C}");

  alice.activate(temple, { ability: 1 });
  expect(alice.canActivate(breaker), "The mana can't help to return World Breaker from the graveyard").toBe(false);
  expect(alice.canActivate(displacer), "It can pay the same three mana for the Displacer on the battlefield").toBe(
    true,
  );
});
