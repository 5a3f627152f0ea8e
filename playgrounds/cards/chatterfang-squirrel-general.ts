import { expect, scenario } from "judgecall";

export const about = "Chatterfang, Squirrel General";

export const anyToken = scenario(({ alice }) => {
  alice.put("battlefield", "Chatterfang, Squirrel General");

  alice.createToken("Clue");
  alice.createToken("Food");
  alice.createToken("Treasure");
  expect(
    alice.cards("battlefield").filter((name) => name === "Squirrel Token"),
    "A Clue, a Food and a Treasure bring a Squirrel each",
  ).toHaveLength(3);
});

export const enteringForAnother = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Chatterfang, Squirrel General");

  alice.cast(alice.put("hand", "Call of the Herd"));
  bob.cast(bob.put("hand", "Gather Specimens"));
  game.resolveAll();
  expect(bob.cards("battlefield"), "Chatterfang adds a Squirrel first, and Gather Specimens takes both tokens").toEqual(
    ["Elephant Token", "Squirrel Token"],
  );
});

export const createdForAnother = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Chatterfang, Squirrel General");

  alice.cast(alice.put("hand", "Call of the Herd"));
  bob.cast(bob.put("hand", "Crafty Cutpurse"));
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield")],
    "The Cutpurse takes the Elephant first, so no Squirrel is made",
  ).toEqual([["Chatterfang, Squirrel General"], ["Crafty Cutpurse", "Elephant Token"]]);

  game.advanceTo("upkeep", bob);
  alice.createToken("Treasure");
  expect(alice.cards("battlefield"), "Next turn, a token that stays Alice's does bring a Squirrel").toContain(
    "Squirrel Token",
  );
});

export const defendingPlayer = scenario(
  ({ game, alice, bob, carol }) => {
    const chatterfang = alice.put("battlefield", "Chatterfang, Squirrel General");
    const giant = bob.put("battlefield", "Hill Giant");
    carol.put("battlefield", "Forest");
    const bears = carol.put("battlefield", "Grizzly Bears");
    const jace = carol.put("battlefield", "Jace Beleren");

    alice.attack([chatterfang, bob]);
    expect(bob.canBlock([giant, chatterfang]), "Bob has no Forest, so he can block despite Carol's").toBe(true);
    game.advanceTo("precombat main", alice);
    alice.attack([chatterfang, jace]);
    expect(carol.canBlock([bears, chatterfang]), "When it attacks Carol's Jace, her Forest stops her blocking").toBe(
      false,
    );
  },
  { format: "commander" },
);

export const sameInstructions = scenario(({ game, alice }) => {
  alice.put("battlefield", "Chatterfang, Squirrel General");
  const geist = alice.put("battlefield", "Geist of Saint Traft");

  alice.attack(geist);
  game.resolveAll();
  const squirrel = alice.card("Squirrel Token");
  expect(
    [alice.card("Angel Token").has("flying"), squirrel.has("flying")],
    "The Angel flies, and the Squirrel doesn't",
  ).toEqual([true, false]);
  expect([squirrel.tapped, squirrel.attacking], "The Squirrel is tapped and attacking too").toEqual([true, true]);
  game.advanceTo("postcombat main");
  expect(alice.cards("battlefield"), "Both tokens are exiled at end of combat").toEqual([
    "Chatterfang, Squirrel General",
    "Geist of Saint Traft",
  ]);
});

export const gainsHaste = scenario(({ game, alice }) => {
  alice.put("battlefield", "Chatterfang, Squirrel General");
  alice.put("battlefield", "Legion Warboss");

  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(
    alice.card("Squirrel Token").has("haste"),
    "The Warboss gives its Goblin haste, and so the Squirrel has it too",
  ).toBe(true);
});

export const opponentsSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Chatterfang, Squirrel General");
  const ring = alice.put("battlefield", "Sol Ring");

  bob.cast(bob.put("hand", "Beast Within"), { targets: [ring] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Bob's Beast Within gives Alice a Beast and a Squirrel").toEqual([
    "Chatterfang, Squirrel General",
    "Beast Token",
    "Squirrel Token",
  ]);
});

export const opponentCreates = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Chatterfang, Squirrel General");

  bob.cast(bob.put("hand", "Raise the Alarm"));
  alice.cast(alice.put("hand", "Crafty Cutpurse"));
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Squirrel Token"),
    "The Cutpurse diverts Bob's two Soldiers to Alice, and they bring two Squirrels",
  ).toHaveLength(2);
});
