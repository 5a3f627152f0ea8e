import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Burst Lightning";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const riptide = alice.put("battlefield", "Risen Riptide");
  const burst = alice.put("hand", "Burst Lightning");

  expectIllegal(
    () => alice.cast(burst, { targets: [bob], kicked: 2 }),
    "601.2b",
    "Alice can't pay the kicker cost twice",
  );

  alice.cast(burst, { targets: [bob], kicked: true });
  game.resolveAll();
  expect(bob.life, "Paid once, the kicker makes it deal 4").toBe(16);
  expect(riptide.power, "Risen Riptide saw a kicked spell").toBe(5);
});
