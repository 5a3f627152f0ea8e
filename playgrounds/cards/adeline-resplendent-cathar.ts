import { expect, scenario } from "judgecall";

export const about = "Adeline, Resplendent Cathar";

export const neverDeclared = scenario(({ game, alice, bob }) => {
  const adeline = alice.put("battlefield", "Adeline, Resplendent Cathar");
  alice.put("battlefield", "Hellrider");

  alice.attack(adeline);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.card("Human Token").attacking, "The Human is attacking").toBe(true);
  expect(bob.life, "Hellrider triggers for Adeline, but not for the Human").toBe(19);
});

export const staysHome = scenario(({ game, alice, bob, carol }) => {
  const adeline = alice.put("battlefield", "Adeline, Resplendent Cathar");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack([bears, bob]);
  game.resolve();
  expect(
    [adeline.attacking, alice.cards("battlefield").slice(2)],
    "Only the Bears attack, and only at Bob, but Alice gets two Humans",
  ).toEqual([false, ["Human Token", "Human Token"]]);
  game.advanceTo("end of combat");
  expect([bob.life, carol.life], "One Human hits Bob, and the other hits Carol").toEqual([17, 19]);
});

export const powerEverywhere = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const adeline = alice.put("hand", "Adeline, Resplendent Cathar");

  expect(adeline.power, "In Alice's hand, Adeline has 2 power for two creatures").toBe(2);
  alice.cast(adeline);
  game.resolve();
  expect(adeline.power, "On the battlefield she counts herself, and has 3").toBe(3);
  adeline.destroy();
  expect(adeline.power, "In the graveyard she has 2 again").toBe(2);
});

export const playerOrPlaneswalker = scenario(({ game, alice, bob }) => {
  const adeline = alice.put("battlefield", "Adeline, Resplendent Cathar");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.attack([adeline, bob]);
  expect(game.question, "Nothing is chosen when the ability triggers").toBeUndefined();
  game.resolve();
  expect(game.question?.options, "As the Human enters, Alice may send it at Bob or at Jace").toEqual([bob, jace]);
  alice.choose(jace);
  game.advanceTo("end of combat");
  expect(jace.counters("loyalty"), "She picks Jace, who loses 1 loyalty").toBe(2);
});
