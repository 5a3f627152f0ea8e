import { expect, scenario } from "judgecall";

export const about = "Eldrazi Conscription";

export const onlyTheAura = scenario(({ alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const conscription = alice.put("battlefield", "Eldrazi Conscription", { attachedTo: bears });

  expect(conscription.is("Eldrazi"), "The Conscription is an Eldrazi").toBe(true);
  expect([bears.power, bears.is("Eldrazi")], "The Bears are 12/12, but no Eldrazi").toEqual([12, false]);
});

export const annihilatorTwice = scenario(({ game, alice, bob }) => {
  const crusher = alice.put("battlefield", "Ulamog's Crusher");
  alice.put("battlefield", "Eldrazi Conscription", { attachedTo: crusher });
  bob.createToken("Food", 5);

  alice.attack(crusher);
  game.chooseFreely();
  expect(game.stack, "The Crusher's own annihilator 2 and the granted one are two triggers").toHaveLength(2);
  game.resolveAll();
  game.chooseFreely();
  expect(bob.cards("battlefield"), "Bob sacrifices four of his five permanents").toHaveLength(1);
});
