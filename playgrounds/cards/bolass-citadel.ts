import { expect, scenario } from "judgecall";

export const about = "Bolas's Citadel";

export const looksAnyTime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Bolas's Citadel");
  const bears = alice.put("library", "Grizzly Bears");

  expect([game.priority, alice.canLookAt(bears)], "Alice can look at her top card while Bob has priority").toEqual([
    bob,
    true,
  ]);
  expect(game.stack, "Looking puts nothing on the stack").toHaveLength(0);
  expect(bob.canLookAt(bears), "Like her hand, it is hidden from Bob").toBe(false);
});

export const sacrificesItself = scenario(({ game, alice, bob }) => {
  const citadel = alice.put("battlefield", "Bolas's Citadel");
  alice.createToken("Food", 9);

  alice.activate(citadel);
  game.resolveAll();
  expect(citadel.zone, "Alice sacrifices the Citadel along with nine Foods").toBe("graveyard");
  expect(bob.life, "Bob loses 10 life").toBe(10);
});

export const nextCardWaits = scenario(({ alice }) => {
  alice.put("battlefield", "Bolas's Citadel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const [rites, forest] = alice.setLibrary(["Village Rites", "Forest", "Wastes"]);

  alice.cast(rites);
  expect(alice.canLookAt(forest), "While she pays for Village Rites, Alice can't see the new top card").toBe(false);
  alice.choose(bears);
  expect(alice.canLookAt(forest), "Once the spell is paid for, she can").toBe(true);
});

export const nextCardAfterLand = scenario(({ alice }) => {
  alice.put("battlefield", "Bolas's Citadel");
  const [crypt, forest] = alice.setLibrary(["Blood Crypt", "Forest", "Wastes"]);

  alice.play(crypt);
  expect(alice.canLookAt(forest), "Alice decides about paying for Blood Crypt without seeing the next card").toBe(
    false,
  );
  alice.choose(false);
  expect(alice.canLookAt(forest), "Once the land is played, she can see it").toBe(true);
});

export const nextCardAfterAbility = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bolas's Citadel");
  const concoction = alice.put("battlefield", "Sinister Concoction");
  const swamp = alice.put("hand", "Swamp");
  alice.put("hand", "Plains");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const [, forest] = alice.setLibrary(["Island", "Forest", "Wastes"]);

  alice.activate(concoction, { targets: [bears] });
  expect(alice.canLookAt(forest), "Alice must pick her discard without seeing the card under the one she mills").toBe(
    false,
  );
  alice.choose(swamp);
  expect(alice.canLookAt(forest), "Once the ability is activated, she can see it").toBe(true);
});

export const otherCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bolas's Citadel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const [burst, rites, rift] = alice.setLibrary(["Burst Lightning", "Village Rites", "Cyclonic Rift"]);
  bob.put("battlefield", "Hill Giant");

  alice.cast(burst, { kicked: true, targets: [bob] });
  game.resolveAll();
  expect([alice.life, bob.life], "Alice pays 1 life and the kicker, and Burst Lightning deals 4").toEqual([19, 16]);
  alice.cast(rites);
  expect(bears.zone, "She has to sacrifice a creature for Village Rites").toBe("graveyard");
  expect(alice.canCast(rift), "She can cast Cyclonic Rift for life").toBe(true);
  expect(alice.canCast(rift, { using: "overload" }), "She can't overload it").toBe(false);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    const citadel = alice.put("battlefield", "Bolas's Citadel");
    alice.createToken("Food", 9);

    alice.activate(citadel);
    game.resolveAll();
    expect(carol.life, "Carol and Dave's team goes from 30 life to 10").toBe(10);
  },
  { format: "two-headed giant" },
);

export const needsALandPlay = scenario(({ alice }) => {
  alice.put("battlefield", "Bolas's Citadel");
  const [forest, island] = alice.setLibrary(["Forest", "Island"]);

  alice.play(forest);
  expect(forest.zone, "Alice plays her first land from the library").toBe("battlefield");
  expect(alice.canPlay(island), "She can't play a second").toBe(false);
});

export const usualTiming = scenario(({ game, alice, bob }) => {
  game.startAt("beginning of combat");
  alice.put("battlefield", "Bolas's Citadel");
  const [shock, bears, forest] = alice.setLibrary(["Shock", "Grizzly Bears", "Forest"]);

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Alice casts an instant from the top during combat").toBe(18);
  expect(alice.canCast(bears), "She can't cast the Bears then").toBe(false);
  game.advanceTo("postcombat main");
  alice.cast(bears);
  expect(alice.canPlay(forest), "She can't play the Forest while the Bears are on the stack").toBe(false);
  game.resolveAll();
  expect(alice.canPlay(forest), "With the stack empty in her main phase, she can").toBe(true);
});
