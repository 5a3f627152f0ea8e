import { expect, scenario } from "judgecall";

export const about = "Culling the Weak";

export const oneSacrifice = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const culling = alice.put("hand", "Culling the Weak");
  alice.addMana("{B}");

  alice.cast(culling);
  expect(
    game.isLegal(() => alice.choose([bears, giant])),
    "Alice can't sacrifice two creatures",
  ).toBe(false);
  alice.choose(bears);
  expect([bears.zone, culling.zone], "The Bears are gone while the spell is still on the stack").toEqual([
    "graveyard",
    "stack",
  ]);
  game.resolveAll();
  expect(alice.manaPool, "She gets four mana").toBe("{B}{B}{B}{B}");
});
