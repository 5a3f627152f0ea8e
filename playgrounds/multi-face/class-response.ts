import { expect, scenario } from "judgecall";

export const about = "Paladin Class";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Paladin Class");
  const second = alice.put("battlefield", "Paladin Class");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Wizard Class");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(first, { ability: 0 });
  expect(game.stack[0]?.kind, "Gaining a level is an activated ability on the stack").toBe("activated");

  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect(bears.power, "Bob counters it, and the Class stays at level 1").toBe(2);

  alice.activate(first, { ability: 0 });
  game.resolveAll();
  expect(
    [alice.cards("battlefield").length, bears.power],
    "Alice keeps three Classes, and only one is at level 2",
  ).toEqual([4, 3]);

  alice.activate(second, { ability: 0 });
  game.resolveAll();
  expect(bears.power, "The second Paladin Class levels up separately").toBe(4);
});
