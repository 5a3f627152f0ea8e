import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Snapcaster Mage";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const held = alice.put("hand", "Ancestral Vision");
  const buried = alice.put("graveyard", "Ancestral Vision");
  const mage = alice.put("hand", "Snapcaster Mage");

  expectIllegal(() => alice.cast(held, { targets: [alice] }), "118.6", "Alice can't cast it normally");

  alice.cast(mage);
  game.resolveAll();
  expect(buried.has("flashback"), "Snapcaster gives the other one flashback").toBe(true);
  expectIllegal(
    () => alice.cast(buried, { targets: [alice], using: "flashback" }),
    "118.6",
    "A flashback cost equal to no mana cost can't be paid either",
  );
});
