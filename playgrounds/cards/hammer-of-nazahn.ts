import { expect, scenario } from "judgecall";

export const about = "Hammer of Nazahn";

export const damageStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const hammer = alice.put("battlefield", "Hammer of Nazahn", { attachedTo: bears });
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [bears] });
  game.resolve();
  expect([bears.zone, bears.damage], "With the Hammer, the Bears survive 2 damage").toEqual(["battlefield", 2]);
  alice.activate(hammer, { targets: [giant] });
  game.resolve();
  expect(bears.zone, "They die when it moves to the Giant that turn").toBe("graveyard");
});

export const enterTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const hammer = alice.put("graveyard", "Hammer of Nazahn");
  const splitter = alice.put("graveyard", "Bonesplitter");
  const vaults = alice.put("hand", "Open the Vaults");

  alice.cast(vaults);
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "The Hammer and Bonesplitter enter together, and the Hammer triggers twice").toHaveLength(2);
  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(true);
  expect([hammer.attachedTo, splitter.attachedTo], "Both end up on the Bears").toEqual([bears, bears]);
});
