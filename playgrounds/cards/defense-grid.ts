import { expect, scenario } from "judgecall";

export const about = "Defense Grid";

export const canBeReduced = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Defense Grid");
  bob.put("battlefield", "Sapphire Medallion");
  const opt = bob.put("hand", "Opt");

  bob.cast(opt);
  expect(opt.manaSpent, "The Medallion takes one off the Grid's three, so Opt costs three in all").toBe(3);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Defense Grid");
    const shock = alice.put("hand", "Shock");
    const bolt = bob.put("hand", "Lightning Bolt");
    const opt = carol.put("hand", "Opt");

    alice.cast(shock, { targets: [carol] });
    bob.cast(bolt, { targets: [carol] });
    carol.cast(opt);
    expect([shock.manaSpent, bolt.manaSpent], "Neither Alice nor her teammate Bob pays extra in their turn").toEqual([
      1, 1,
    ]);
    expect(opt.manaSpent, "Carol, on the other team, pays three more").toBe(4);
  },
  { format: "two-headed giant" },
);
