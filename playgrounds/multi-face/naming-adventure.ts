import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Council of the Absolute";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Council of the Absolute");

  expectIllegal(() => bob.choose("Bonecrusher Giant"), "201.4a", "The Giant isn't a noncreature name");

  bob.choose("Stomp");
  const giant = alice.put("hand", "Bonecrusher Giant");

  expectIllegal(
    () => alice.cast(giant, { targets: [bob], face: "Stomp" }),
    "601.3",
    "Stomp is, and once named it can't be cast",
  );

  alice.cast(giant, { face: "Bonecrusher Giant" });
  game.resolveAll();
  expect(giant.zone, "The creature can still be cast").toBe("battlefield");
});
