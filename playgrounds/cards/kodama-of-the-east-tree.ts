import { expect, scenario } from "judgecall";

export const about = "Kodama of the East Tree";

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Kodama of the East Tree");
  const ballista = alice.put("hand", "Walking Ballista");
  const chalice = alice.put("hand", "Chalice of the Void");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(ballista, { x: 3 });
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose(ring)),
    "A Ballista cast for X = 3 has mana value 0, too little for Sol Ring",
  ).toBe(false);
  alice.choose(chalice);
  expect(chalice.zone, "Chalice of the Void, at {X}{X}, counts as 0 and comes in").toBe("battlefield");
});
