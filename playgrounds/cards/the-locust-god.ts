import { expect, scenario } from "judgecall";

export const about = "The Locust God";

export const notADraw = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "The Locust God");
  const anticipate = alice.put("hand", "Anticipate");

  alice.cast(anticipate);
  game.resolve();
  game.chooseFreely();
  expect(
    [alice.cards("hand").length, game.stack.length],
    "Anticipate gives Alice a card, and triggers nothing",
  ).toEqual([1, 0]);
  alice.draw();
  game.resolveAll();
  expect(alice.cards("battlefield"), "A real draw makes an Insect").toContain("Insect Token");
});

export const exiledFirst = scenario(({ game, alice, bob }) => {
  const god = alice.put("battlefield", "The Locust God");
  const crypt = bob.put("battlefield", "Tormod's Crypt");

  god.destroy();
  game.resolveAll();
  bob.activate(crypt, { targets: [alice] });
  game.advanceTo("end");
  expect(game.stack, "The delayed ability triggers in the end step").toHaveLength(1);
  game.resolveAll();
  expect(god.zone, "The God has been exiled, and stays there").toBe("exile");
});

export const sameTurn = scenario(({ game, alice }) => {
  const god = alice.put("battlefield", "The Locust God");

  alice.attack(god);
  god.destroy();
  game.advanceTo("end");
  game.resolveAll();
  expect([game.turn, god.zone], "Killed in combat, it is back in Alice's hand that same turn").toEqual([1, "hand"]);
});
