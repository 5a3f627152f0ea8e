import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Realmwalker";

export const noChosenType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const realmwalker = bob.put("battlefield", "Realmwalker");
  bob.choose("Elf");
  alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("library", "Llanowar Elves");

  alice.cast(alice.put("hand", "Mirrorweave"), { targets: [realmwalker] });
  game.resolveAll();
  expect(
    [alice.canLookAt(elves), alice.canCast(elves)],
    "Alice may look at the Elves on top of her library, but can't cast them",
  ).toEqual([true, false]);
  const shrine = alice.put("library", "Go-Shintai of Boundless Vigor");
  expect(alice.canCast(shrine), "Nor can she cast a Go-Shintai, which has no creature type").toBe(false);
});

export const nextCardHidden = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Realmwalker");
  alice.choose("Kavu");
  const forest = alice.put("library", "Forest");
  const kavu = alice.put("library", "Kavu Titan");

  alice.cast(kavu);
  expect(alice.canLookAt(forest), "While she decides whether to kick the Titan, Alice can't see the next card").toBe(
    false,
  );
  alice.choose(false);
  expect(alice.canLookAt(forest), "Once the Titan is cast, she can").toBe(true);
});

export const duringALandPlay = scenario(({ alice }) => {
  alice.put("battlefield", "Realmwalker");
  alice.choose("Elf");
  alice.put("battlefield", "Augur of Autumn");
  const forest = alice.put("library", "Forest");
  const foundry = alice.put("library", "Sacred Foundry");

  alice.play(foundry);
  expect(
    alice.canLookAt(forest),
    "While she decides whether to pay for the Foundry, Alice can't see the card under it",
  ).toBe(false);
  alice.choose(false);
  expect(alice.canLookAt(forest), "Once the Foundry has been played, she can").toBe(true);
});

export const duringAnAbility = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Realmwalker");
  alice.choose("Elf");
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

export const timing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Realmwalker");
  alice.choose("Elf");
  const elves = alice.put("library", "Llanowar Elves");

  expect(alice.canCast(elves), "Alice can cast the Elves from her library in her main phase").toBe(true);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  expect(alice.canCast(elves), "She can't while a spell is on the stack").toBe(false);
  game.advanceTo("end");
  expect(alice.canCast(elves), "She can't in her end step").toBe(false);
  const mystic = alice.put("library", "Frilled Mystic");
  expect(alice.canCast(mystic), "An Elf with flash can be cast then").toBe(true);
});

export const notInHand = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Realmwalker");
  alice.choose("Beast");
  const mongrel = alice.put("battlefield", "Wild Mongrel");
  const tusker = alice.put("library", "Krosan Tusker");

  expect(alice.canCast(tusker), "Alice could cast the Tusker from the top of her library").toBe(true);
  expect(
    game.isLegal(() => alice.activate(tusker)),
    "She can't cycle it",
  ).toBe(false);
  expect(alice.canActivate(mongrel), "She can't discard it to Wild Mongrel").toBe(false);
  const packmate = alice.put("library", "Sarulf's Packmate");
  expect(
    game.isLegal(() => alice.use(packmate, "foretell")),
    "She can't foretell a card from there",
  ).toBe(false);
});

export const anyTime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Realmwalker");
  alice.choose("Elf");
  const forest = alice.put("library", "Forest");

  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  expect([game.priority, alice.canLookAt(forest)], "Alice may look at her top card while Bob has priority").toEqual([
    bob,
    true,
  ]);
  expect(game.stack, "Looking puts nothing on the stack with his Shock").toHaveLength(1);
  expect(bob.canLookAt(forest), "Like her hand, it is hidden from Bob").toBe(false);
});

export const realType = scenario(({ game, alice }) => {
  game.supplyMana();
  const hart = alice.put("library", "Burnished Hart");

  alice.cast(alice.put("hand", "Realmwalker"));
  game.resolve();
  expectIllegal(() => alice.choose("artifact"), "205.3e", "Alice can't name a card type");
  expectIllegal(() => alice.choose("snow"), "205.3e", "She can't name a supertype");
  expectIllegal(() => alice.choose("Teapot"), "205.3e", "She can't make up a type");
  alice.choose("Elk");
  expect(alice.canCast(hart), "She names Elk, and can cast the Hart from her library").toBe(true);
});

export const costs = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Realmwalker");
  alice.choose("Elemental");
  const mulldrifter = alice.put("library", "Mulldrifter");
  const bladewhirl = alice.put("library", "Flamekin Bladewhirl");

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
