import { expect, scenario } from "judgecall";

export const about = "Rite of Replication";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Zulaport Cutthroat");
  const one = alice.put("hand", "Endless One");
  const riteOfReplication = alice.put("hand", "Rite of Replication");

  alice.cast(one, { x: 6 });
  game.resolveAll();
  alice.cast(riteOfReplication, { targets: [one], kicked: true });
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Endless One").length,
    "With X at 0, no token survives",
  ).toBe(1);
  expect(bob.life, "All five entered without counters and died").toBe(15);
});
