import { expect, scenario } from "judgecall";

export const about = "Oko, Thief of Crowns";

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  const oko = alice.put("battlefield", "Oko, Thief of Crowns");
  const angel = bob.put("battlefield", "Serra Angel", { damage: 3 });

  alice.activate(oko, { ability: 1, targets: [angel] });
  game.resolve();
  expect(angel.zone, "The 4/4 Angel had 3 damage, and dies as a 3/3 Elk").toBe("graveyard");
});

export const attachmentsStay = scenario(({ game, alice, bob }) => {
  const oko = alice.put("battlefield", "Oko, Thief of Crowns", { counters: { loyalty: 6 } });
  const food = alice.put("battlefield", "Food");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const wings = bob.put("battlefield", "Cobbled Wings", { attachedTo: bears });

  alice.activate(oko, { ability: 2, targets: [food, bears] });
  game.resolve();
  expect(
    [bears.controller, strength.controller, wings.controller],
    "Alice gets the Bears, but Bob keeps their Aura and Equipment",
  ).toEqual([alice, bob, bob]);
});

export const equipmentGivenAway = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oko = alice.put("battlefield", "Oko, Thief of Crowns", { counters: { loyalty: 6 } });
  const giant = alice.put("battlefield", "Hill Giant");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: giant });
  const bears = bob.put("battlefield", "Grizzly Bears");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.activate(oko, { ability: 2, targets: [splitter, bears] });
  game.resolve();
  expect(
    [splitter.controller, splitter.attachedTo],
    "Bob controls Bonesplitter, which is still on Alice's Giant",
  ).toEqual([bob, giant]);
  game.advanceTo("precombat main", bob);
  bob.activate(splitter, { targets: [angel] });
  game.resolve();
  expect(splitter.attachedTo, "In his main phase he moves it to his Angel").toBe(angel);
});

export const noExchange = scenario(({ game, alice, bob }) => {
  const oko = alice.put("battlefield", "Oko, Thief of Crowns", { counters: { loyalty: 11 } });
  const food = alice.put("battlefield", "Food");
  const ring = alice.put("battlefield", "Sol Ring");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(oko, { ability: 2, targets: [food, bears] });
  food.destroy();
  game.resolve();
  expect(bears.controller, "The Food is destroyed in response, so Bob keeps the Bears").toBe(bob);
  game.advanceTo("precombat main", alice);
  alice.activate(oko, { ability: 2, targets: [ring, bears] });
  bears.addCounters("+1/+1", 2);
  game.resolve();
  expect(
    [ring.controller, bears.controller],
    "Next turn the Bears grow too big in response, and nothing changes hands",
  ).toEqual([alice, bob]);
});

export const laterAbility = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oko = alice.put("battlefield", "Oko, Thief of Crowns");
  const angel = bob.put("battlefield", "Serra Angel");
  const jump = bob.put("hand", "Jump");

  alice.activate(oko, { ability: 1, targets: [angel] });
  game.resolve();
  expect(angel.has("flying"), "The Angel loses flying as an Elk").toBe(false);
  bob.cast(jump, { targets: [angel] });
  game.resolve();
  expect(angel.has("flying"), "Jump gives it flying again").toBe(true);
});

export const temporaryCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oko = alice.put("battlefield", "Oko, Thief of Crowns");
  const vault = alice.put("battlefield", "Mutavault", { tapped: true });

  alice.activate(vault, { ability: 1 });
  game.resolve();
  alice.activate(oko, { ability: 1, targets: [vault] });
  game.resolve();
  game.advanceTo("upkeep", bob);
  expect(
    [vault.is("creature"), vault.is("Elk"), vault.colors],
    "Next turn, Mutavault is still a green Elk creature",
  ).toEqual([true, true, ["G"]]);
});

export const justAGreenElk = scenario(({ game, alice, bob }) => {
  const oko = alice.put("battlefield", "Oko, Thief of Crowns");
  const sharuum = bob.put("battlefield", "Sharuum the Hegemon");

  alice.activate(oko, { ability: 1, targets: [sharuum] });
  game.resolve();
  expect(
    [sharuum.colors, sharuum.is("Elk"), sharuum.is("Sphinx")],
    "Sharuum is only green, and an Elk rather than a Sphinx",
  ).toEqual([["G"], true, false]);
  expect([sharuum.is("legendary"), sharuum.is("artifact")], "She is still legendary, but no artifact").toEqual([
    true,
    false,
  ]);
});

export const latestSizeWins = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oko = alice.put("battlefield", "Oko, Thief of Crowns");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Gigantiform", { attachedTo: bears });
  const frog = alice.put("hand", "Turn to Frog");

  alice.activate(oko, { ability: 1, targets: [bears] });
  game.resolve();
  expect([bears.power, bears.toughness], "Bears that Gigantiform made 8/8 become 3/3").toEqual([3, 3]);
  alice.cast(frog, { targets: [bears] });
  game.resolve();
  expect([bears.power, bears.toughness], "A later Turn to Frog makes them 1/1").toEqual([1, 1]);
});

export const elkForGood = scenario(
  ({ game, alice, bob }) => {
    const oko = alice.put("battlefield", "Oko, Thief of Crowns");
    const angel = bob.put("battlefield", "Serra Angel");

    alice.activate(oko, { ability: 1, targets: [angel] });
    game.resolve();
    game.advanceTo("upkeep", bob);
    expect(angel.is("Elk"), "The Angel is still an Elk next turn").toBe(true);
    alice.concede();
    expect([angel.is("Elk"), angel.power], "It stays a 3/3 Elk when Alice leaves the game with Oko").toEqual([true, 3]);
  },
  { players: 3 },
);

export const exchangeForGood = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oko = alice.put("battlefield", "Oko, Thief of Crowns", { counters: { loyalty: 6 } });
  const food = alice.put("battlefield", "Food");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const growth = bob.put("hand", "Giant Growth");

  alice.activate(oko, { ability: 2, targets: [food, bears] });
  game.resolve();
  game.advanceTo("upkeep", bob);
  bob.cast(growth, { targets: [bears] });
  game.resolve();
  expect(
    [bears.power, bears.controller, food.controller],
    "Next turn the Bears are 5/5, and still Alice's, and the Food is still Bob's",
  ).toEqual([5, alice, bob]);
});
