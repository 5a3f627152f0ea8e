import { expect, scenario } from "judgecall";

export const about = "Port Razer";

export const needNotAttack = scenario(
  ({ game, alice, bob, carol }) => {
    const razer = alice.put("battlefield", "Port Razer");

    expect(alice.canAttack(), "Port Razer could stay home in the first combat").toBe(true);
    alice.attack([razer, bob]);
    game.advanceTo("beginning of combat");
    expect(
      [game.turn, alice.canAttack([razer, carol]), alice.canAttack()],
      "In the extra combat it may attack Carol, or stay home",
    ).toEqual([1, true, true]);
  },
  { players: 3 },
);

export const planeswalkersAndBattles = scenario(({ game, alice, bob }) => {
  const razer = alice.put("battlefield", "Port Razer");
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Belenon");

  alice.attack([razer, bob]);
  game.advanceTo("beginning of combat");
  expect([game.turn, alice.canAttack([razer, bob])], "In the extra combat, the Razer can't attack Bob again").toEqual([
    1,
    false,
  ]);
  expect(
    [alice.canAttack([razer, jace]), alice.canAttack([razer, invasion])],
    "It can attack his Jace, or the battle that he protects",
  ).toEqual([true, true]);
});
