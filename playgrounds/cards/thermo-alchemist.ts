import { expect, scenario } from "judgecall";

export const about = "Thermo-Alchemist";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    const alchemist = alice.put("battlefield", "Thermo-Alchemist");

    alice.activate(alchemist);
    game.resolve();
    expect(carol.life, "Carol and Dave are each dealt 1, so their team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);

export const untapsFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const alchemist = alice.put("battlefield", "Thermo-Alchemist", { tapped: true });
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  game.resolve();
  expect([alchemist.tapped, divination.zone], "The Alchemist untaps while Divination is on the stack").toEqual([
    false,
    "stack",
  ]);
  alice.activate(alchemist);
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  game.resolve();
  game.resolve();
  expect(
    [alice.life, bob.life, divination.zone],
    "Its ability and Bob's Shock both resolve before Divination does",
  ).toEqual([18, 19, "stack"]);
});

export const spellCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const alchemist = alice.put("battlefield", "Thermo-Alchemist", { tapped: true });
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [divination] });
  game.resolveAll();
  expect([alice.cards("hand"), alchemist.tapped], "Divination is countered, and the Alchemist untaps anyway").toEqual([
    [],
    false,
  ]);
});
