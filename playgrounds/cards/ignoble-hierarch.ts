import { expect, scenario } from "judgecall";

export const about = "Ignoble Hierarch";

export const alone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Ignoble Hierarch");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(bears, giant);
  bob.cast(bob.put("hand", "Unsummon"), { targets: [giant] });
  game.resolveAll();
  expect(bears.power, "Left as the only attacker, the Bears get no bonus").toBe(2);

  game.advanceTo("precombat main", alice);
  alice.attack(bears);
  game.resolveAll();
  expect(bears.power, "Declared alone next turn, they get +1/+1").toBe(3);
});

export const teammate = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Ignoble Hierarch");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const giant = bob.put("battlefield", "Hill Giant");

    alice.attack([bears, carol], [giant, carol]);
    game.resolveAll();
    expect(bears.power, "Beside her teammate's Giant, Alice's Bears aren't alone").toBe(2);

    game.advanceTo("precombat main", alice);
    alice.attack([bears, carol]);
    game.resolveAll();
    expect(bears.power, "When the Giant stays home, they get +1/+1").toBe(3);
  },
  { format: "two-headed giant" },
);
