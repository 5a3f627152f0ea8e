import { expect, scenario } from "judgecall";

export const about = "Guttersnipe";

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Guttersnipe");
  const first = alice.put("hand", "Divination");
  const second = alice.put("hand", "Divination");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(first);
  game.resolve();
  expect([bob.life, first.zone], "Bob takes 2 while Divination is still on the stack").toEqual([18, "stack"]);
  game.resolveAll();

  alice.cast(second);
  bob.cast(counterspell, { targets: [second] });
  game.resolve();
  expect([bob.life, second.zone], "He counters the next one before the trigger resolves").toEqual([18, "graveyard"]);
  game.resolve();
  expect(bob.life, "He takes 2 all the same").toBe(16);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Guttersnipe");
    const divination = alice.put("hand", "Divination");

    alice.cast(divination);
    game.resolveAll();
    expect(carol.life, "Carol and Dave each take 2, so their team goes from 30 to 26").toBe(26);
  },
  { format: "two-headed giant" },
);
