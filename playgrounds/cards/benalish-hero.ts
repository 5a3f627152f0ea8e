import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Benalish Hero";

export const whoCanJoin = scenario(({ game, alice, bob }) => {
  const hero = alice.put("battlefield", "Benalish Hero");
  const pegasus = alice.put("battlefield", "Mesa Pegasus");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.attack([hero, bob], [pegasus, bob], [bears, bob], [giant, bob], [lions, jace]);
  expectIllegal(
    () => alice.choose([hero, pegasus, bears, giant]),
    "702.22c",
    "Even two creatures with banding can't take both the Bears and the Giant",
  );
  expectIllegal(
    () => alice.choose([hero, lions]),
    "702.22d",
    "The Hero, attacking Bob, can't band with the Lions that attack Jace",
  );
  expect(
    game.isLegal(() => alice.choose([hero, pegasus, bears])),
    "The Hero, the Pegasus and the Bears can be one band",
  ).toBe(true);
  alice.choose([hero, pegasus, bears]);
});

export const blockedAsOne = scenario(({ game, alice, bob }) => {
  const hero = alice.put("battlefield", "Benalish Hero");
  const angel = alice.put("battlefield", "Serra Angel");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(hero, angel);
  alice.choose([hero, angel]);
  bob.block([bears, hero]);
  game.advanceTo("combat damage");
  alice.choose([[angel, 2]]);
  expect(bob.life, "The Bears block the Hero, which stops the flying Angel in its band too").toBe(20);
  expect([hero.zone, angel.damage], "Alice puts all the Bears' damage on the Angel, and the Hero lives").toEqual([
    "battlefield",
    2,
  ]);
});
