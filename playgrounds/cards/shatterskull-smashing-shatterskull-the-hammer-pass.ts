import { expect, scenario } from "judgecall";

export const about = "Shatterskull Smashing // Shatterskull, the Hammer Pass";

export const twiceXDivided = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const smashing = alice.put("hand", "Shatterskull Smashing");
  const wall = bob.put("battlefield", "Wall of Stone");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(smashing, { x: 6, targets: [wall, myr] });
  alice.choose([
    [wall, 7],
    [myr, 5],
  ]);
  game.resolve();
  expect([wall.damage, myr.damage], "Alice deals 7 and 5, which doubling a division of 6 couldn't give").toEqual([
    7, 5,
  ]);
});

export const dividedOnCasting = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const smashing = alice.put("hand", "Shatterskull Smashing");
  const wall = bob.put("battlefield", "Wall of Stone");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(smashing, { x: 5, targets: [wall, bears] });
  expect(
    game.isLegal(() =>
      alice.choose([
        [wall, 5],
        [bears, 0],
      ]),
    ),
    "Dividing as she casts it, Alice can't give a target 0",
  ).toBe(false);
  alice.choose([
    [wall, 3],
    [bears, 2],
  ]);
  bears.sacrifice();
  game.resolve();
  expect(wall.damage, "The Bears leave in response, and the Wall still takes only its 3").toBe(3);
});
