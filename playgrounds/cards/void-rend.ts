import { expect, scenario } from "judgecall";

export const about = "Void Rend";

export const stillTargetable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rend = alice.put("hand", "Void Rend");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(rend, { targets: [giant] });
  bob.cast(bob.put("hand", "Dismiss"), { targets: [rend] });
  game.resolveAll();
  expect(giant.zone, "Dismiss doesn't counter Void Rend, which destroys the Giant").toBe("graveyard");
  expect(bob.cards("hand"), "Bob still draws his card from Dismiss").toHaveLength(1);
});

export const ward = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const terror = bob.put("battlefield", "Tolarian Terror");

  alice.cast(alice.put("hand", "Void Rend"), { targets: [terror] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(true)),
    "Alice could pay the Terror's ward cost",
  ).toBe(true);
  alice.choose(false);
  game.resolveAll();
  expect(terror.zone, "She doesn't, and Void Rend destroys it anyway").toBe("graveyard");
});
