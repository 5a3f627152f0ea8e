import { expect, scenario } from "judgecall";

export const about = "Noble Hierarch";

export const everyExalted = scenario(({ game, alice }) => {
  const hierarch = alice.put("battlefield", "Noble Hierarch");
  alice.put("battlefield", "Noble Hierarch");
  alice.put("battlefield", "Cathedral of War");

  alice.attack(hierarch);
  game.chooseFreely();
  game.resolveAll();
  expect(hierarch.power, "The lone Hierarch gets +1/+1 from itself, from the other one and from the Cathedral").toBe(3);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Noble Hierarch");
    bob.put("battlefield", "Noble Hierarch");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const giant = bob.put("battlefield", "Hill Giant");

    alice.attack([bears, carol], [giant, carol]);
    expect(game.stack, "With one attacker each, neither teammate's exalted triggers").toHaveLength(0);

    game.advanceTo("precombat main", alice);
    alice.attack([bears, carol]);
    game.resolveAll();
    expect(
      bears.power,
      "As the team's only attacker, Alice's Bears get +1/+1 from her Hierarch, and none from Bob's",
    ).toBe(3);
  },
  { format: "two-headed giant" },
);

export const exactlyOne = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Noble Hierarch");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.attack([bears, bob], [giant, jace]);
  expect(game.stack, "One creature attacks Bob and one attacks Jace, so exalted doesn't trigger").toHaveLength(0);
  bob.cast(bob.put("hand", "Unsummon"), { targets: [giant] });
  game.resolveAll();
  expect(bears.power, "It doesn't trigger when the Giant leaves combat either").toBe(2);

  game.advanceTo("precombat main", alice);
  alice.attack([bears, bob]);
  game.resolveAll();
  expect(bears.power, "Declared alone next turn, the Bears get +1/+1").toBe(3);
});
