import { expect, scenario } from "judgecall";

export const about = "Augur of Autumn";

export const landTiming = scenario(({ game, alice }) => {
  alice.put("battlefield", "Augur of Autumn");
  const [forest, island] = alice.setLibrary(["Forest", "Island"]);

  alice.cast(alice.put("hand", "Ornithopter"));
  expect(alice.canPlay(forest), "Alice can't play the top land while a spell is on the stack").toBe(false);
  game.advanceTo("beginning of combat");
  expect(alice.canPlay(forest), "She can't play it in combat").toBe(false);
  game.advanceTo("postcombat main");
  alice.play(forest);
  expect(
    [forest.zone, alice.canPlay(island)],
    "She plays it in her main phase, and then can't play the next one",
  ).toEqual(["battlefield", false]);
});

export const anyTime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Augur of Autumn");
  const forest = alice.put("library", "Forest");

  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  expect([game.priority, alice.canLookAt(forest)], "Alice may look at her top card while Bob has priority").toEqual([
    bob,
    true,
  ]);
  expect(game.stack, "Looking puts nothing on the stack with his Shock").toHaveLength(1);
  expect(bob.canLookAt(forest), "Like her hand, it is hidden from Bob").toBe(false);
});

export const duringASpell = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Augur of Autumn");
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Hill Giant");
  const [kavu, forest] = alice.setLibrary(["Kavu Titan", "Forest"]);

  alice.cast(kavu);
  expect(alice.canLookAt(forest), "While she decides whether to kick the Titan, Alice can't see the next card").toBe(
    false,
  );
  alice.choose(false);
  expect(alice.canLookAt(forest), "Once the Titan is cast, she can").toBe(true);
});

export const duringAnAbility = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Augur of Autumn");
  const concoction = alice.put("battlefield", "Sinister Concoction");
  const giant = bob.put("battlefield", "Hill Giant");
  const [, forest] = alice.setLibrary(["Island", "Forest"]);
  const swamp = alice.put("hand", "Swamp");
  alice.put("hand", "Plains");

  alice.activate(concoction, { targets: [giant] });
  expect(
    alice.canLookAt(forest),
    "Alice must pick her discard without seeing the card under the one that she mills",
  ).toBe(false);
  alice.choose(swamp);
  expect(alice.canLookAt(forest), "Once the whole cost is paid, she can see it").toBe(true);
});

export const notInHand = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Augur of Autumn");
  const mongrel = alice.put("battlefield", "Wild Mongrel");
  const thicket = alice.put("library", "Tranquil Thicket");

  expect(alice.canPlay(thicket), "Alice could play the Thicket from the top of her library").toBe(true);
  expect(alice.canActivate(thicket, { ability: 1 }), "She can't cycle it").toBe(false);
  expect(alice.canActivate(thicket, { ability: 0 }), "She can't use its mana ability").toBe(false);
  expect(alice.canActivate(mongrel), "She can't discard it to Wild Mongrel").toBe(false);
  const baloth = alice.put("library", "Durkwood Baloth");
  expect(
    game.isLegal(() => alice.use(baloth, "suspend")),
    "She can't suspend a card from there",
  ).toBe(false);
});

export const creatureTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Augur of Autumn");
  alice.put("battlefield", "Ornithopter");
  const bears = alice.put("library", "Grizzly Bears");

  expect(alice.canCast(bears), "With only two different powers, Alice can't cast the top card").toBe(false);
  alice.put("battlefield", "Hill Giant");
  expect(alice.canCast(bears), "With three, she can cast the Bears in her main phase").toBe(true);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  expect(alice.canCast(bears), "She can't while a spell is on the stack").toBe(false);
  game.advanceTo("upkeep", bob);
  expect(alice.canCast(bears), "She can't on Bob's turn").toBe(false);
  const viper = alice.put("library", "Ambush Viper");
  expect(alice.canCast(viper), "A creature with flash can be cast then").toBe(true);
});

export const costs = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Augur of Autumn");
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Hill Giant");
  const [bladewhirl, mulldrifter] = alice.setLibrary(["Flamekin Bladewhirl", "Mulldrifter"]);

  alice.cast(bladewhirl);
  game.chooseFreely();
  expect(
    bladewhirl.manaSpent,
    "With no Elemental in hand to reveal, Alice pays the Bladewhirl's one mana and its additional three",
  ).toBe(4);
  game.resolveAll();
  alice.cast(mulldrifter, { using: "evoke" });
  expect(mulldrifter.manaSpent, "She evokes Mulldrifter from her library for three").toBe(3);
});
