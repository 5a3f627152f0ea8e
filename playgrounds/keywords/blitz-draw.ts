import { expect, scenario } from "judgecall";

export const about = "Caldaia Strongarm";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const killed = alice.put("hand", "Caldaia Strongarm");
  const murder = bob.put("hand", "Murder");

  alice.cast(killed, { using: "blitz" });
  game.resolveAll();
  bob.cast(murder, { targets: [killed] });
  game.resolveAll();
  expect(alice.cards("hand"), "Killed early, it still draws a card").toEqual(["Wastes"]);

  const idle = alice.put("hand", "Caldaia Strongarm");

  alice.cast(idle, { using: "blitz" });
  game.resolveAll();
  game.advanceTo("end");
  expect(bob.life, "A blitzed creature doesn't have to attack").toBe(20);

  game.resolveAll();
  expect([idle.zone, alice.cards("hand").length], "One that is still there in the end step is sacrificed").toEqual([
    "graveyard",
    2,
  ]);
});
