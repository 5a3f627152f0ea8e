import { expect, scenario } from "judgecall";

export const about = "Glaring Fleshraker";

export const beforeTheSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Glaring Fleshraker");
  const ring = alice.put("hand", "Sol Ring");
  const stone = alice.put("hand", "Mind Stone");

  alice.cast(ring);
  game.resolve();
  expect([alice.cards("battlefield")[1], ring.zone], "The Spawn arrives with Sol Ring still on the stack").toEqual([
    "Eldrazi Spawn Token",
    "stack",
  ]);
  game.resolveAll();
  alice.cast(stone);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [stone] });
  game.resolveAll();
  expect(
    [stone.zone, alice.cards("battlefield").at(-1)],
    "Mind Stone is countered in response to the trigger, and still makes a Spawn",
  ).toEqual(["graveyard", "Eldrazi Spawn Token"]);
});
