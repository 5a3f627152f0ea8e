import { expect, scenario } from "judgecall";

export const about = "Tergrid, God of Fright // Tergrid's Lantern";

export const costsTrigger = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Tergrid, God of Fright");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const rites = bob.put("hand", "Village Rites");
  const plowbeast = bob.put("hand", "Yoked Plowbeast");

  bob.cast(rites);
  game.resolve();
  alice.choose(true);
  expect(
    [bears.controller, rites.zone],
    "Alice has the sacrificed Bears while Village Rites is still on the stack",
  ).toEqual([alice, "stack"]);
  bob.activate(plowbeast);
  game.resolve();
  alice.choose(true);
  expect([plowbeast.controller, bob.cards("hand")], "She has the cycled Plowbeast before Bob draws for it").toEqual([
    alice,
    [],
  ]);
});

export const anyGraveyard = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Tergrid, God of Fright");
  const bears = alice.put("battlefield", "Grizzly Bears", { controller: bob });

  bears.sacrifice();
  expect(alice.cards("graveyard"), "Bob sacrifices Bears that Alice owns, and they go to her graveyard").toEqual([
    "Grizzly Bears",
  ]);
  game.resolveAll();
  alice.choose(true);
  expect([bears.zone, bears.controller], "Tergrid brings them back for her").toEqual(["battlefield", alice]);
});

export const leavesAndReturns = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Tergrid, God of Fright");
  const skeleton = bob.put("battlefield", "Reassembling Skeleton");

  skeleton.sacrifice();
  expect(game.stack, "Tergrid triggers for the Skeleton").toHaveLength(1);
  bob.activate(skeleton);
  game.resolve();
  skeleton.destroy();
  game.resolveAll();
  game.chooseFreely(true);
  expect(skeleton.zone, "It returns and dies again in response, so Alice can't take it").toBe("graveyard");
});

export const auraChoice = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Tergrid, God of Fright");
  const scout = bob.put("battlefield", "Gladecover Scout");
  const knight = bob.put("battlefield", "Black Knight");
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: scout });

  pacifism.sacrifice();
  game.resolveAll();
  alice.choose(true);
  expect(
    game.isLegal(() => alice.choose(knight)),
    "Alice can't put Pacifism on a Knight with protection from white",
  ).toBe(false);
  alice.choose(scout);
  expect([pacifism.controller, pacifism.attachedTo], "She can put it on Bob's hexproof Scout").toEqual([alice, scout]);
});

export const auraStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Tergrid, God of Fright");
  const growth = bob.put("hand", "Wild Growth");

  alice.cast(alice.put("hand", "Mind Rot"), { targets: [bob] });
  game.resolve();
  expect(game.stack, "Tergrid triggers for the discarded Wild Growth").toHaveLength(1);
  game.resolveAll();
  game.chooseFreely(true);
  expect(growth.zone, "With no land to enchant, it stays in the graveyard").toBe("graveyard");
});

export const lanternChoices = scenario(({ game, alice, bob }) => {
  const lantern = alice.put("battlefield", "Tergrid's Lantern");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const forest = bob.put("hand", "Forest");

  alice.activate(lantern, { ability: 0, targets: [bob] });
  game.resolveAll();
  game.chooseFreely(false);
  expect(
    [bob.life, bears.zone, forest.zone],
    "Bob loses 3 life by choice, and keeps his creature and his card",
  ).toEqual([17, "battlefield", "hand"]);
  bears.destroy();
  forest.moveTo("battlefield");
  lantern.untap();
  alice.activate(lantern, { ability: 0, targets: [bob] });
  game.resolveAll();
  expect([game.question, bob.life], "With only a land and no hand, he has no choice but to lose 3").toEqual([
    undefined,
    14,
  ]);
});
