import { expect, scenario } from "judgecall";

export const about = "Sage's Reverie";

export const anyAura = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Indestructibility", { attachedTo: bears });

  alice.cast(alice.put("hand", "Sage's Reverie"), { targets: [bears] });
  game.resolveAll();
  expect(
    [alice.cards("hand").length, bears.power],
    "Indestructibility enchants any permanent, and counts for both the cards and the bonus",
  ).toEqual([2, 4]);
});

export const countedOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Sage's Reverie"), { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("hand"), "The first Reverie counts itself, for one card").toHaveLength(1);
  const second = alice.put("hand", "Sage's Reverie");
  alice.cast(second, { targets: [bears] });
  game.resolve();
  second.destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "The second is destroyed in response, so it draws only one more").toHaveLength(2);
});
