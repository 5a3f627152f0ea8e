import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Argothian Enchantress";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const scout = alice.put("battlefield", "Gladecover Scout");
  const enchantress = alice.put("battlefield", "Argothian Enchantress");
  const growth = alice.put("hand", "Giant Growth");

  expectIllegal(
    () => alice.cast(growth, { targets: [enchantress] }),
    "702.18a",
    "Alice can't target her own creature with shroud",
  );

  alice.cast(growth, { targets: [scout] });
  game.resolveAll();
  expect(scout.power, "She can target the one with hexproof").toBe(4);
});
