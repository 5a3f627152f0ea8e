import { expect, scenario } from "judgecall";

export const about = "Birthing Pod";

export const printedCostOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  const pod = alice.put("battlefield", "Birthing Pod");
  const [lions, ogre, wurm] = alice.setLibrary(["Savannah Lions", "Gray Ogre", "Craw Wurm", "Serra Angel"]);

  alice.cast(alice.put("hand", "Endless One"), { x: 4 });
  game.resolve();
  alice.activate(pod);
  game.resolve();
  expect(game.question?.options, "An Endless One cast with X as 4 counts as 0, and finds the Lions").toEqual([lions]);
  alice.choose([]);

  pod.untap();
  alice.cast(alice.put("hand", "Pouncing Kavu"), { kicked: true });
  game.resolve();
  alice.activate(pod);
  game.resolve();
  expect(game.question?.options, "A kicked Kavu still counts as 2, and finds the Ogre").toEqual([ogre]);
  alice.choose([]);

  pod.untap();
  alice.cast(alice.put("hand", "Sprinting Warbrute"), { using: "dash" });
  game.resolve();
  alice.activate(pod);
  game.resolve();
  expect(game.question?.options, "A Warbrute dashed for four counts as 5, and finds the Wurm").toEqual([wurm]);
  alice.choose(wurm);
});

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const pod = alice.put("battlefield", "Birthing Pod");
  const vault = alice.put("battlefield", "Mutavault");
  const [lions] = alice.setLibrary(["Savannah Lions", "Grizzly Bears"]);

  alice.activate(vault, { ability: 1 });
  game.resolve();
  alice.activate(pod);
  game.resolve();
  expect(game.question?.options, "Mutavault finds only the one-mana Lions").toEqual([lions]);
  alice.choose(lions);
});

export const tokensAndCopies = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pod = alice.put("battlefield", "Birthing Pod");
  const [lions, ogre] = alice.setLibrary(["Savannah Lions", "Gray Ogre", "Serra Angel"]);
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolve();
  alice.activate(pod);
  game.resolve();
  expect(game.question?.options, "An Elephant token finds only the one-mana Lions").toEqual([lions]);
  alice.choose([]);

  pod.untap();
  alice.put("battlefield", "Grizzly Bears", { token: true });
  alice.activate(pod);
  game.resolve();
  expect(game.question?.options, "A token copy of Grizzly Bears finds the three-mana Ogre").toEqual([ogre]);
  alice.choose([]);

  pod.untap();
  alice.put("battlefield", "Clone");
  alice.choose(bears);
  alice.activate(pod);
  game.resolve();
  expect(game.question?.options, "So does a Clone of the Bears, rather than the five-mana Angel").toEqual([ogre]);
  alice.choose(ogre);
});
