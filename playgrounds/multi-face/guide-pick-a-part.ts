import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bonecrusher Giant";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("hand", "Bonecrusher Giant");

  game.advanceTo("end", bob);
  expectIllegal(
    () => alice.cast(giant, { face: "Bonecrusher Giant" }),
    "302.1",
    "The creature can't be cast in Bob's turn",
  );

  alice.cast(giant, { targets: [bob], face: "Stomp" });
  game.resolveAll();
  expect([bob.life, giant.zone], "The instant can, and the card goes on its adventure").toEqual([18, "exile"]);

  game.advanceTo("precombat main", alice);
  alice.cast(giant);
  game.resolveAll();
  expect(giant.zone, "The Giant follows in her own turn").toBe("battlefield");
});
