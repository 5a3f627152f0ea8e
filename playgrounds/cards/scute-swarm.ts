import { expect, scenario } from "judgecall";

export const about = "Scute Swarm";

export const swarmLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swarm = alice.put("battlefield", "Scute Swarm");
  for (let count = 0; count < 5; count++) alice.put("battlefield", "Forest");

  alice.play(alice.put("hand", "Forest"));
  bob.cast(bob.put("hand", "Shock"), { targets: [swarm] });
  game.resolveAll();
  expect(
    [swarm.zone, alice.card("Scute Swarm", "battlefield").token],
    "The Swarm dies in response, and Alice still gets a token copy of it",
  ).toEqual(["graveyard", true]);
});

export const lastKnownCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swarm = alice.put("battlefield", "Scute Swarm");
  const giant = bob.put("battlefield", "Hill Giant");
  for (let count = 0; count < 5; count++) alice.put("battlefield", "Forest");

  alice.play(alice.put("hand", "Forest"));
  bob.cast(bob.put("hand", "Mirrorweave"), { targets: [giant] });
  game.resolve();
  swarm.destroy();
  game.resolveAll();
  expect(
    alice.card("Hill Giant", "battlefield").token,
    "The Swarm was last a copy of Hill Giant, so the token is a Hill Giant",
  ).toBe(true);
});

export const copiesCopy = scenario(({ game, alice }) => {
  alice.put("battlefield", "Scute Swarm");
  for (let count = 0; count < 5; count++) alice.put("battlefield", "Forest");

  alice.play(alice.put("hand", "Forest"));
  game.resolveAll();
  alice.put("battlefield", "Forest", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Scute Swarm"),
    "Two lands turn one Swarm into two, and then four",
  ).toHaveLength(4);
});

export const plainCopy = scenario(({ game, alice }) => {
  game.supplyMana();
  const swarm = alice.put("battlefield", "Scute Swarm", { counters: { "+1/+1": 2 }, damage: 1 });
  for (let count = 0; count < 5; count++) alice.put("battlefield", "Forest");

  alice.cast(alice.put("hand", "Giant Growth"), { targets: [swarm] });
  alice.cast(alice.put("hand", "Cerulean Wisps"), { targets: [swarm] });
  alice.activate(alice.put("battlefield", "Liquimetal Coating"), { targets: [swarm] });
  game.resolveAll();
  alice.play(alice.put("hand", "Forest"));
  game.resolveAll();
  const copy = alice.card("Scute Swarm", "battlefield", 1);
  expect([swarm.power, swarm.colors, swarm.is("artifact")], "The original is a blue 6/6 artifact").toEqual([
    6,
    ["U"],
    true,
  ]);
  expect(
    [copy.power, copy.toughness, copy.damage, copy.colors, copy.is("artifact")],
    "The copy is an undamaged green 1/1, and no artifact",
  ).toEqual([1, 1, 0, ["G"], false]);
});
