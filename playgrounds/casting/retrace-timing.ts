import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Oona's Grace";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jab = alice.put("graveyard", "Flame Jab");
  const grace = alice.put("graveyard", "Oona's Grace");
  alice.put("hand", "Island");

  game.advanceTo("end", bob);
  expectIllegal(() => alice.cast(jab, { targets: [bob] }), "307.1", "A sorcery can't be retraced in Bob's turn");

  alice.cast(grace, { targets: [alice] });
  expect(grace.zone, "An instant can").toBe("stack");
});
