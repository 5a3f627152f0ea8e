import { expect, scenario } from "judgecall";

export const about = "Akiri, Fearless Voyager";

export const oncePerPlayer = scenario(({ game, alice, bob, carol }) => {
  const akiri = alice.put("battlefield", "Akiri, Fearless Voyager");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  for (const creature of [akiri, akiri, bears, giant])
    alice.put("battlefield", "Bonesplitter", { attachedTo: creature });

  alice.attack([akiri, bob], [bears, bob], [giant, carol]);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "Three creatures with four Equipment attack two players, for two cards").toHaveLength(2);
});

export const alreadyTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const akiri = alice.put("battlefield", "Akiri, Fearless Voyager", { tapped: true });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: akiri });

  alice.activate(akiri);
  game.resolve();
  alice.choose(splitter);
  expect([akiri.tapped, akiri.has("indestructible")], "Akiri was tapped already, and gains indestructible").toEqual([
    true,
    true,
  ]);
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays on the battlefield, unattached").toEqual([
    "battlefield",
    undefined,
  ]);
});

export const chosenOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const akiri = alice.put("battlefield", "Akiri, Fearless Voyager");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: akiri });
  const collar = alice.put("battlefield", "Basilisk Collar", { attachedTo: akiri });

  alice.activate(akiri);
  expect(game.question, "Alice picks nothing as she activates it").toBeUndefined();
  game.resolve();
  alice.choose(splitter);
  expect(
    [splitter.attachedTo, collar.attachedTo],
    "On resolution she unattaches Bonesplitter, and the Collar stays on",
  ).toEqual([undefined, akiri]);
  expect(
    [akiri.tapped, akiri.has("indestructible"), game.stack.length],
    "Akiri is tapped and indestructible before anyone can act",
  ).toEqual([true, true, 0]);
});

export const notPlayers = scenario(({ game, alice, bob }) => {
  const akiri = alice.put("battlefield", "Akiri, Fearless Voyager");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Basilisk Collar", { attachedTo: akiri });
  alice.put("battlefield", "Basilisk Collar", { attachedTo: bears });
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Zendikar");

  alice.attack([akiri, jace], [bears, invasion]);
  expect(game.stack, "Equipped creatures attack Jace and a battle, and Akiri doesn't trigger").toHaveLength(0);
  game.advanceTo("precombat main", alice);
  alice.attack([akiri, bob]);
  expect(game.stack, "Attacking Bob next turn, she does").toHaveLength(1);
});
