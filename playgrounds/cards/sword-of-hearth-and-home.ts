import { expect, scenario } from "judgecall";

export const about = "Sword of Hearth and Home";

export const enterTogether = scenario(({ game, alice }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Sword of Hearth and Home", { attachedTo: giant });
  const tatyova = alice.put("battlefield", "Tatyova, Benthic Druid");
  const [forest] = alice.setLibrary(["Forest", "Shock", "Shock"]);

  alice.attack(giant);
  game.advanceTo("combat damage");
  alice.choose(tatyova);
  game.resolve();
  alice.choose([forest]);
  game.resolveAll();
  expect(alice.life, "Tatyova comes back with the Forest, so she sees it enter and Alice gains 1 life").toBe(21);
});

export const landIsNotSecond = scenario(({ game, alice, bob }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Sword of Hearth and Home", { attachedTo: giant });
  const archelos = alice.put("battlefield", "Archelos, Lagoon Mystic");
  bob.put("battlefield", "Authority of the Consuls");
  const [forest] = alice.setLibrary(["Forest", "Shock"]);

  alice.attack(giant);
  game.advanceTo("combat damage");
  alice.choose(archelos);
  game.resolve();
  alice.choose([forest]);
  expect(
    [archelos.tapped, forest.zone, forest.tapped],
    "Archelos comes back tapped, but not in time to make the Forest enter tapped",
  ).toEqual([true, "battlefield", false]);
});

export const targetGone = scenario(({ game, alice }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Sword of Hearth and Home", { attachedTo: giant });
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.setLibrary(["Forest", "Shock"]);

  alice.attack(giant);
  game.advanceTo("combat damage");
  alice.choose(bears);
  bears.destroy();
  game.resolve();
  expect([game.question, alice.library], "The Bears die in response, so Alice doesn't search").toEqual([
    undefined,
    ["Forest", "Shock"],
  ]);
});

export const tokenStaysAway = scenario(({ game, alice }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Sword of Hearth and Home", { attachedTo: giant });
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  const [forest] = alice.setLibrary(["Forest", "Shock"]);

  alice.attack(giant);
  game.advanceTo("combat damage");
  alice.choose(token);
  game.resolve();
  expect([token.zone, token.exists], "The token is in exile while Alice searches").toEqual(["exile", true]);
  alice.choose([forest]);
  expect(
    [forest.zone, token.zone, token.exists],
    "Only the Forest enters, and the token ceases to exist in exile",
  ).toEqual(["battlefield", "exile", false]);
});
