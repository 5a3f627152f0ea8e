import { expect, scenario } from "judgecall";

export const about = "Bloodchief Ascension";

export const wholeTurnCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ascension = alice.put("hand", "Bloodchief Ascension");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  bob.cast(bob.put("hand", "Whitesun's Passage"));
  game.resolveAll();
  alice.cast(ascension);
  game.advanceTo("end");
  game.resolve();
  alice.choose(true);
  expect(bob.life, "Bob lost 2 life before the Ascension arrived, but gained more").toBeGreaterThan(20);
  expect(ascension.counters("quest"), "It gets a quest counter all the same").toBe(1);
});

export const tooLateInTheEndStep = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ascension = alice.put("battlefield", "Bloodchief Ascension");

  game.advanceTo("end");
  expect(game.stack, "Bob has lost no life, so nothing triggers").toHaveLength(0);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.advanceTo("upkeep", bob);
  expect(ascension.counters("quest"), "A Shock in the end step is too late").toBe(0);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.advanceTo("end");
  expect(game.stack[0]?.source, "A Shock earlier in the next turn makes it trigger").toBe(ascension);
});

export const noLookingBack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ascension = alice.put("battlefield", "Bloodchief Ascension", { counters: { quest: 3 } });
  const lions = bob.put("battlefield", "Savannah Lions");
  const bears = bob.put("battlefield", "Grizzly Bears");

  lions.destroy();
  expect(game.stack[0]?.source, "The Ascension triggers when Bob's Lions die alone").toBe(ascension);
  game.resolve();
  alice.choose(true);
  alice.cast(alice.put("hand", "Planar Cleansing"));
  game.resolve();
  expect([bears.zone, game.stack], "It doesn't when it is destroyed along with his Bears").toEqual(["graveyard", []]);
});

export const oneOpponent = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Bloodchief Ascension");
  const giant = alice.put("battlefield", "Hill Giant");

  giant.dealDamage(bob, 1);
  giant.dealDamage(carol, 1);
  game.advanceTo("end");
  expect(game.stack, "Bob and Carol losing 1 each doesn't trigger it").toHaveLength(0);
  game.advanceTo("upkeep", bob);
  giant.dealDamage(bob, 2);
  giant.dealDamage(carol, 2);
  game.advanceTo("end");
  expect(game.stack, "Next turn they lose 2 each, and it triggers just once").toHaveLength(1);
});
