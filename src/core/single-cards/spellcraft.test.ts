import { expect } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing(
  "Teferi's Response",
  "destroys the permanent whose ability it counters",
  ({ game, alice, bob, inHand, settle }) => {
    const land = alice.put("battlefield", "Forest"),
      mine = bob.put("battlefield", "Strip Mine"),
      icy = bob.put("battlefield", "Icy Manipulator");
    bob.activate(icy, { targets: [land], pay: undefined });
    alice.cast(inHand(), { targets: [...game.stack] });
    settle();
    expect([icy.zone, land.tapped, alice.cards("hand").length, mine.zone]).toEqual([
      "graveyard",
      false,
      2,
      "battlefield",
    ]);
  },
);

playing("Interdict", "shuts the permanent down for the turn", ({ game, alice, bob, inHand, settle }) => {
  const elf = bob.creature("2/2", "{0}: You gain 1 life.");
  bob.activate(elf);
  alice.cast(inHand(), { targets: [...game.stack] });
  settle();
  expect([bob.life, bob.canActivate(elf)]).toEqual([20, false]);
});

playing("Ouphe Vandals", "destroys the artifact too", ({ game, alice, bob, inPlay, settle }) => {
  const toy = bob.permanent("Artifact", "{0}: You gain 1 life."),
    ouphe = inPlay();
  bob.activate(toy);
  alice.activate(ouphe, { targets: game.stack });
  settle();
  expect([bob.life, toy.zone]).toEqual([20, "graveyard"]);
});

playing("Vexing Shusher", "protects another spell", ({ alice, bob, inPlay, settle }) => {
  const shusher = inPlay(),
    shock = alice.castFromHand("Shock", { targets: [bob] });
  bob.castFromHand("Cancel", { targets: [shock] });
  alice.activate(shusher, { targets: [shock] });
  settle();
  expect(bob.life).toEqual(18);
});

playing("Spelljack", "lets you play the spell for nothing", ({ alice, bob, inHand, settle }) => {
  const shock = bob.castFromHand("Shock", { targets: [alice] });
  alice.cast(inHand(), { targets: [shock] });
  settle();
  alice.castAndResolve(shock, { targets: [bob] });
  expect([alice.life, bob.life]).toEqual([20, 18]);
});

playing("Fold into Aether", "lets the spell's controller put in a creature", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("hand", "Hill Giant");
  alice.cast(inHand(), { targets: [bob.castFromHand("Shock", { targets: [alice] })] });
  settle(true);
  expect([giant.zone, giant.controller]).toEqual(["battlefield", bob]);
});

playing("Plasm Capture", "adds the mana in your next first main phase", ({ game, alice, bob, inHand, settle }) => {
  game.startAt("upkeep", alice);
  alice.cast(inHand(), { targets: [bob.castFromHand("Shock", { targets: [alice] })] });
  settle();
  game.advanceTo("precombat main");
  settle("G");
  expect(alice.manaPool).toEqual("{G}");
});

playing("Errant, Street Artist", "can't copy a spell that was cast", ({ alice, bob, inPlay }) => {
  const errant = inPlay();
  expect(alice.canActivate(errant, { targets: [alice.castFromHand("Shock", { targets: [bob] })] })).toEqual(false);
});

playing("Irencrag Feat", "allows just one more spell", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle();
  alice.castAndResolve("Shock", { targets: [bob] });
  expect([bob.life, alice.canCast(alice.put("hand", "Shock"), { targets: [bob] })]).toEqual([18, false]);
});

playing("Kaza, Roil Chaser", "discounts the next spell by your Wizards", ({ alice, inPlay, settle }) => {
  alice.activate(inPlay());
  settle();
  alice.addMana("{U}{U}{U}");
  alice.castFromHand("Divination");
  expect(alice.manaPool).toEqual("{U}");
});

playing("Rowan, Scion of War", "discounts by the life lost", ({ alice, inPlay, settle }) => {
  alice.effect("You lose 2 life.");
  alice.activate(inPlay());
  settle();
  alice.addMana("{R}{R}{R}{R}");
  alice.castFromHand("Hill Giant");
  expect(alice.manaPool).toEqual("{R}{R}");
});

playing("Will, Scion of Peace", "discounts by the life gained", ({ alice, inPlay, settle }) => {
  alice.effect("You gain 1 life.");
  alice.activate(inPlay());
  settle();
  alice.addMana("{U}{U}{U}");
  alice.castFromHand("Divination");
  expect(alice.manaPool).toEqual("{U}");
});

playing("Revoke Demise", "is cheaper for a small creature", ({ alice, inHand, settle }) => {
  alice.addMana("{B}".repeat(9));
  alice.cast(inHand(), { targets: [alice.put("graveyard", "Hill Giant")] });
  const full = 27 - alice.manaPool.length;
  settle();
  alice.addMana("{B}".repeat(full / 3));
  alice.cast(inHand(), { targets: [alice.put("graveyard", "Grizzly Bears")] });
  expect(27 - alice.manaPool.length).toEqual(full - 6);
});

playing("No One Left Behind", "is cheaper for a small creature", ({ alice, inHand }) => {
  alice.addMana("{B}{B}{B}{B}{B}");
  alice.cast(inHand(), { targets: [alice.put("graveyard", "Grizzly Bears")] });
  expect(alice.manaPool).toEqual("{B}{B}{B}");
});

playing("Assassin's Ink", "is cheaper for an artifact and for an enchantment", ({ alice, bob, inHand }) => {
  alice.permanent("Artifact Enchantment");
  alice.addMana("{B}{B}{B}{B}");
  alice.cast(inHand(), { targets: [bob.creature()] });
  expect(alice.manaPool).toEqual("{B}{B}");
});

playing("Ravenous Trap", "is free after three cards went to a graveyard", ({ alice, bob, inHand }) => {
  const how = { using: "alternative cost", targets: [bob] };
  expect(alice.canCast(inHand(), how)).toEqual(false);
  bob.effect("Mill three cards.");
  expect(alice.canCast(inHand(), how)).toEqual(true);
});

playing("Cobra Trap", "is cheap after an opponent destroys your land", ({ alice, bob, inHand }) => {
  const how = { using: "alternative cost" };
  expect(alice.canCast(inHand(), how)).toEqual(false);
  bob.effect("Destroy target land.", alice.put("battlefield", "Forest"));
  expect(alice.canCast(inHand(), how)).toEqual(true);
});

playing("Summoning Trap", "is free after your creature is countered", ({ alice, bob, inHand }) => {
  const how = { using: "alternative cost" };
  expect(alice.canCast(inHand(), how)).toEqual(false);
  bob.castAndResolve("Cancel", { targets: [alice.castFromHand("Hill Giant")] });
  expect(alice.canCast(inHand(), how)).toEqual(true);
});

playing("Land Grant", "is free with no land in hand", ({ alice, inHand }) => {
  const how = { using: "alternative cost" },
    grant = inHand();
  expect(alice.canCast(grant, how)).toEqual(true);
  alice.put("hand", "Forest");
  expect(alice.canCast(grant, how)).toEqual(false);
});

playing("Foil", "takes an Island and another card", ({ alice, bob, inHand, settle }) => {
  const how = { using: "alternative cost", targets: [bob.castFromHand("Shock", { targets: [alice] })] },
    foil = inHand();
  alice.put("hand", "Island");
  expect(alice.canCast(foil, how)).toEqual(false);
  alice.put("hand", "Forest");
  alice.cast(foil, how);
  settle();
  expect([alice.life, alice.cards("hand").length]).toEqual([20, 0]);
});

playing("Phyrexian Purge", "costs 3 life for each target", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob.creature(), bob.creature()] });
  settle();
  expect([alice.life, bob.cards("battlefield")]).toEqual([14, []]);
});

playing("Tegwyll's Scouring", "has flash for tapping three fliers", ({ game, alice, bob, inHand }) => {
  game.startAt("upkeep", bob);
  alice.creature("1/1", "Flying");
  alice.creature("1/1", "Flying");
  expect(alice.canCast(inHand())).toEqual(false);
  alice.creature("1/1", "Flying");
  expect(alice.canCast(inHand())).toEqual(true);
});

playing("Kaervek's Torch", "taxes spells that target it", ({ alice, bob, inHand }) => {
  const torch = inHand();
  alice.cast(torch, { x: 1, targets: [bob] });
  bob.addMana("{U}{U}{U}{U}{U}");
  bob.castFromHand("Cancel", { targets: [torch] });
  expect(bob.manaPool).toEqual("");
});

playing("Spectral Searchlight", "gives the chosen player mana", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay());
  settle(bob, "G");
  expect(bob.manaPool).toEqual("{G}");
});

playing("Victory Chimes", "gives the chosen player mana", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay());
  settle(bob);
  expect(bob.manaPool).toEqual("{C}");
});

playing("Soldevi Adnate", "adds the sacrificed creature's mana value", ({ alice, inPlay, settle }) => {
  const corpse = alice.put("battlefield", "Walking Corpse");
  alice.activate(inPlay());
  settle(corpse);
  expect(alice.manaPool).toEqual("{B}{B}");
});

playing("Obeka, Brute Chronologist", "offers the active player the end of the turn", ({ game, alice, bob, inPlay }) => {
  game.startAt("upkeep", bob);
  alice.activate(inPlay());
  game.resolve();
  bob.choose(false);
  expect(game.step).toEqual("upkeep");
});

playing("Blitzball", "needs a legend's combat damage", ({ alice, inPlay }) => {
  const ball = inPlay();
  expect(alice.canActivate(ball, { ability: 1 })).toEqual(false);
  alice.playCombat(alice.put("battlefield", "Isamaru, Hound of Konda"));
  expect(alice.canActivate(ball, { ability: 1 })).toEqual(true);
});

playing("Phyrexian Furnace", "exiles the oldest card", ({ alice, bob, inPlay, settle }) => {
  bob.put("graveyard", "Shock");
  bob.put("graveyard", "Forest");
  alice.activate(inPlay(), { ability: 0, targets: [bob] });
  settle();
  expect(bob.cards("exile")).toEqual(["Shock"]);
});
