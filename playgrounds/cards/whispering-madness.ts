import { expect, scenario } from "judgecall";

export const about = "Whispering Madness";

export const twoPlayersHit = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const madness = alice.put("hand", "Whispering Madness");
  alice.cast(madness);
  game.resolve();
  game.chooseFreely(true, giant);

  alice.attack([giant, bob]);
  bob.cast(bob.put("hand", "Captain's Maneuver"), { x: 2, targets: [bob, carol] });
  game.resolve();
  game.advanceTo("combat damage");
  game.chooseFreely();
  expect(
    [bob.life, carol.life, game.stack.length],
    "Captain's Maneuver sends 2 of the Giant's damage to Carol, and cipher triggers twice",
  ).toEqual([19, 18, 2]);
  game.resolve();
  game.chooseFreely(true);
  expect(
    game.stack.map((item) => item.kind),
    "The first trigger casts a copy while the second waits",
  ).toEqual(["spell", "triggered"]);
  game.resolve();
  game.resolve();
  game.chooseFreely(true);
  expect(
    game.stack.map((item) => item.kind),
    "The second casts another",
  ).toEqual(["spell"]);
});

export const creatureStolen = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const madness = alice.put("hand", "Whispering Madness");
  alice.cast(madness);
  game.resolve();
  game.chooseFreely(true, bears);

  bob.put("battlefield", "Control Magic", { attachedTo: bears });
  game.advanceTo("precombat main", bob);
  bob.attack(bears);
  game.advanceTo("combat damage");
  expect(game.stack[0]?.controller, "Bob hits with the stolen Bears, and controls the trigger").toBe(bob);
  game.resolve();
  game.chooseFreely(true);
  expect(bob.cards("stack"), "He casts the copy").toEqual(["Whispering Madness"]);
});

export const creatureLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goblin = alice.put("battlefield", "Raging Goblin");
  const madness = alice.put("hand", "Whispering Madness");
  alice.cast(madness);
  game.resolve();
  game.chooseFreely(true, goblin);

  alice.cast(alice.put("hand", "Cloudshift"), { targets: [goblin] });
  game.resolve();
  alice.attack(goblin);
  game.advanceTo("combat damage");
  expect(
    [bob.life, game.stack.length, madness.zone],
    "The blinked Goblin hits Bob and triggers nothing, and the card is still in exile",
  ).toEqual([19, 0, "exile"]);
});

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const madness = alice.put("hand", "Whispering Madness");
  const counterspell = bob.put("hand", "Counterspell");
  const shock = bob.put("hand", "Shock");

  alice.cast(madness);
  bob.cast(counterspell, { targets: [madness] });
  game.resolveAll();
  expect(
    [madness.zone, shock.zone, bears.abilities],
    "It goes to the graveyard, Bob keeps his hand, and the Bears gain nothing",
  ).toEqual(["graveyard", "hand", []]);
  alice.cast(alice.put("hand", "Whispering Madness"));
  game.resolve();
  game.chooseFreely(true, bears);
  expect([shock.zone, bears.abilities.length], "A second one resolves, and does both").toEqual(["graveyard", 1]);
});

export const copyDeclined = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const madness = alice.put("hand", "Whispering Madness");
  alice.cast(madness);
  game.resolve();
  game.chooseFreely(true, bears);

  alice.attack(bears);
  game.advanceTo("combat damage");
  game.resolve();
  game.chooseFreely(false);
  game.advanceTo("postcombat main");
  expect(
    [alice.cards("exile"), alice.canCast(madness)],
    "Alice declines the copy, and later has only the encoded card in exile, which she can't cast",
  ).toEqual([["Whispering Madness"], false]);

  bob.put("battlefield", "Drannith Magistrate");
  game.advanceTo("upkeep", alice);
  alice.attack(bears);
  game.advanceTo("combat damage");
  game.resolve();
  game.chooseFreely(true);
  expect(
    [game.stack.length, alice.cards("exile")],
    "Next turn Drannith Magistrate stops her casting it, and no copy remains either",
  ).toEqual([0, ["Whispering Madness"]]);
});

export const encodedOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const enchantress = alice.put("battlefield", "Argothian Enchantress");
  const keyrune = alice.put("battlefield", "Dimir Keyrune", { tapped: true });
  const sleeping = alice.put("battlefield", "Azorius Keyrune", { tapped: true });
  const madness = alice.put("hand", "Whispering Madness");
  alice.put("hand", "Shock");

  alice.cast(madness);
  alice.activate(keyrune, { ability: 1 });
  game.resolve();
  game.resolve();
  expect(
    [alice.cards("hand"), madness.zone],
    "Alice has discarded and drawn when she is asked about cipher, with the card still on the stack",
  ).toEqual([["Wastes"], "stack"]);
  expect(
    [game.isLegal(() => alice.choose(keyrune)), game.isLegal(() => alice.choose(sleeping))],
    "She could pick the Keyrune that she animated in response, but not the other",
  ).toEqual([true, false]);
  alice.choose(enchantress);
  expect(
    [madness.zone, alice.cards("graveyard")],
    "She picks her Enchantress despite its shroud, and the card goes from the stack to exile",
  ).toEqual(["exile", ["Shock"]]);
});

export const copyInCombat = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const madness = alice.put("hand", "Whispering Madness");
  alice.cast(madness);
  game.resolve();
  game.chooseFreely(true, bears);
  alice.put("battlefield", "Quintorius Kand");

  alice.attack(bears);
  game.advanceTo("combat damage");
  game.resolve();
  game.chooseFreely(true);
  expect([game.step, alice.cards("stack")[0]], "Alice casts the copy of the sorcery in the combat damage step").toEqual(
    ["combat damage", "Whispering Madness"],
  );
  game.resolve();
  expect(alice.life, "It came from exile, so Quintorius Kand gains her 2 life").toBe(22);
});

export const abilityLost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const madness = alice.put("hand", "Whispering Madness");
  alice.cast(madness);
  game.resolve();
  game.chooseFreely(true, bears);

  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolve();
  alice.attack(bears);
  game.advanceTo("combat damage");
  expect(
    [bob.life, game.stack.length],
    "As a Frog with no abilities, the creature hits Bob and nothing triggers",
  ).toEqual([19, 0]);
  game.advanceTo("upkeep", alice);
  alice.attack(bears);
  game.advanceTo("combat damage");
  expect(game.stack, "Next turn it is itself again, and cipher triggers").toHaveLength(1);
});
