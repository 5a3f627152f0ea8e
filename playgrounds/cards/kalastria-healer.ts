import { expect, scenario } from "judgecall";

export const about = "Kalastria Healer";

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cards = alice.setLibrary(["Kalastria Healer", "Expedition Envoy", "Expedition Envoy"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 3 });
  game.resolve();
  alice.choose(cards);
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "The Healer drains Bob three times").toBe(17);
});

export const anyOrder = scenario(({ game, alice, bob }) => {
  const healer = alice.put("battlefield", "Kalastria Healer");
  const scout = alice.put("battlefield", "Lantern Scout");

  const envoy = alice.put("battlefield", "Expedition Envoy", { asEffect: true });
  expect(
    game.isLegal(() => alice.choose([healer, scout])),
    "Both trigger, and Alice could put the Healer's on top",
  ).toBe(true);
  alice.choose([scout, healer]);
  game.resolve();
  expect([envoy.has("lifelink"), bob.life], "She puts the Scout's on top, and it resolves first").toEqual([true, 20]);
  game.resolve();
  expect(bob.life, "Then the Healer drains Bob").toBe(19);
});
