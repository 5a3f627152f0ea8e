import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("Gauntlet of Power triggers only for the chosen color", ({ alice }) => {
  alice.put("battlefield", "Gauntlet of Power");
  alice.choose("G");
  for (const land of ["Forest", "Island"]) alice.activate(alice.put("battlefield", land));
  expect(alice.manaPool).toBe("{U}{G}{G}");
});

test("a Forest under Mana Reflection and Nyxbloom Ancient makes six, unasked", ({ alice }) => {
  alice.put("battlefield", "Mana Reflection");
  alice.put("battlefield", "Nyxbloom Ancient");
  alice.activate(alice.put("battlefield", "Forest"));
  expect(alice.manaPool).toBe("{G}".repeat(6));
});

for (const [first, mana] of [
  ["Contamination", "{B}{B}"],
  ["Mana Reflection", "{B}"],
]) {
  test(`a Forest under Mana Reflection and Contamination, with ${first} first, makes ${mana}`, ({ game, alice }) => {
    alice.put("battlefield", "Mana Reflection");
    alice.put("battlefield", "Contamination");
    const forest = alice.put("battlefield", "Forest");
    expect(forest.couldProduce()).toEqual(["B"]);
    expect(game.question).toBe(undefined);
    alice.activate(forest);
    alice.choose(alice.card(first));
    expect(alice.manaPool).toBe(mana);
  });
}

test("Mana Flare adds its mana at once", ({ game, alice, bob }) => {
  bob.put("battlefield", "Mana Flare");
  alice.activate(alice.put("battlefield", "Forest"));
  expect([alice.manaPool, game.stack.length]).toEqual(["{G}{G}", 0]);
});

test("Fertile Ground doesn't trigger on a Gaea's Cradle that makes nothing", ({ alice }) => {
  const cradle = alice.put("battlefield", "Gaea's Cradle");
  alice.put("battlefield", "Fertile Ground", { attachedTo: cradle });
  alice.activate(cradle);
  expect([alice.manaPool, cradle.tapped]).toEqual(["", true]);
});

test("106.5 example: a color chosen among colorless permanents gives no mana", ({ alice }) => {
  const land = alice.permanent(
    "Land",
    "Hexproof\n{T}: Choose a color of a permanent you control. Add one mana of that color.",
  );
  alice.creature("1/1");
  alice.activate(land);
  expect([land.tapped, alice.manaPool]).toEqual([true, ""]);
});

test("106.7 example: lands that look at each other could produce nothing until a Forest joins them", ({
  alice,
  bob,
}) => {
  const text = "{0}: Add one mana of any color that a land an opponent controls could produce.";
  const mine = alice.permanent("Land", text);
  alice.activate(mine);
  expect(alice.manaPool).toBe("");
  const theirs = bob.permanent("Land", text);
  expect([mine.couldProduce(), theirs.couldProduce()]).toEqual([[], []]);
  alice.permanent("Land — Forest");
  expect([mine.couldProduce(), theirs.couldProduce()]).toEqual([["G"], ["G"]]);
});

test("605.2 example: an ability that would add nothing is still a mana ability", ({ game, alice }) => {
  const grove = alice.permanent("Land", "{T}: Add {G} for each creature you control.");
  alice.activate(grove);
  expect([grove.tapped, game.stack.length, alice.manaPool]).toEqual([true, 0, ""]);
});

test("605.4a example: triggered mana arrives in time to pay for the spell being cast", ({ game, alice }) => {
  alice.permanent("Enchantment", "Whenever you tap a Forest for mana, add one mana of any type that land produced.");
  alice.permanent("Land — Forest");
  const beast = alice.creature("2/2", "", { cost: "{G}{G}", zone: "hand" });
  alice.cast(beast);
  expect([beast.zone, game.stack.length, alice.manaPool]).toEqual(["stack", 1, ""]);
});

test("Path of Ancestry under Mana Reflection triggers once for each mana", ({ game, alice }) => {
  game.supplyMana();
  const [path] = [alice.put("battlefield", "Path of Ancestry"), alice.put("battlefield", "Mana Reflection")];
  const commander = alice.put("command", "Marwyn, the Nurturer");
  alice.activate(path);
  alice.cast(commander);
  expect(game.stack.length).toBe(3);
});

test("Caged Sun adds its mana without the stack", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Caged Sun");
  alice.choose("G");
  alice.activate(alice.put("battlefield", "Forest"));
  expect([alice.manaPool, game.stack.length]).toEqual(["{G}{G}", 0]);
});

test("Arena of Glory's mana gives haste that the creature keeps for the turn", ({ game, alice }) => {
  game.supplyMana();
  alice.activate(alice.put("battlefield", "Arena of Glory"), { ability: 1 });
  const giant = alice.castFromHand("Hill Giant");
  game.resolve();
  expect(giant.has("haste")).toBe(true);
  game.advanceTo("upkeep");
  expect(giant.has("haste")).toBe(false);
});

test("Bloom Tender makes one of each color", ({ alice }) => {
  const tender = alice.put("battlefield", "Bloom Tender");
  alice.put("battlefield", "Baleful Strix");
  alice.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(tender);
  expect(alice.manaPool).toBe("{U}{B}{G}");
});

test("Delighted Halfling's mana shields a legend", ({ alice, bob }) => {
  alice.put("battlefield", "Delighted Halfling");
  bob.addMana("{U}{U}");
  const isamaru = alice.castFromHand("Isamaru, Hound of Konda");
  bob.castAndResolve("Counterspell", { targets: [isamaru] });
  expect(isamaru.zone).toBe("battlefield");
});

test("Under Urborg, Cabal Coffers counts itself and Crypt Ghast adds to it", ({ alice }) => {
  alice.put("battlefield", "Urborg, Tomb of Yawgmoth");
  alice.put("battlefield", "Crypt Ghast");
  alice.addMana("{C}{C}");
  alice.activateAndResolve(alice.put("battlefield", "Cabal Coffers"), { ability: 0 });
  expect(alice.manaPool).toBe("{B}{B}{B}");
});

test("Jeweled Lotus pays only for a commander", ({ alice }) => {
  alice.put("battlefield", "Jeweled Lotus");
  expectIllegal(() => alice.castFromHand("Grizzly Bears"));
  expect(alice.castAndResolve(alice.put("command", "Isamaru, Hound of Konda")).zone).toBe("battlefield");
});

test("Secluded Courtyard pays for abilities of its type", ({ alice }) => {
  alice.put("battlefield", "Secluded Courtyard");
  alice.choose("Dragon");
  const dragon = alice.put("battlefield", "Shivan Dragon");
  alice.activateAndResolve(dragon);
  expect(size(dragon)).toBe("6/5");
});
