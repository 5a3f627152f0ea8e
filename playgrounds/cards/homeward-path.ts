import { expect, scenario } from "judgecall";

export const about = "Homeward Path";

export const ownerOfACard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const path = alice.put("battlefield", "Homeward Path");
  const angel = bob.put("library", "Serra Angel");

  alice.cast(alice.put("hand", "Bribery"), { targets: [bob] });
  game.resolve();
  alice.choose(angel);
  expect(angel.controller, "The Angel from Bob's deck enters under Alice's control").toBe(alice);
  alice.activate(path, { ability: 1 });
  game.resolve();
  expect(angel.controller, "The Path sends it to Bob").toBe(bob);
});

export const ownerOfAToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const path = bob.put("battlefield", "Homeward Path");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Beast Within"), { targets: [giant] });
  game.resolve();
  const beast = bob.card("Beast Token");
  beast.controller = alice;
  bob.activate(path, { ability: 1 });
  game.resolve();
  expect(
    beast.controller,
    "The Beast came from Alice's spell but entered under Bob's control, so he gets it back",
  ).toBe(bob);
});
