import { expect, scenario } from "judgecall";

export const about = "Faithless Looting";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const looting = alice.put("hand", "Faithless Looting");
  const forest = alice.put("hand", "Forest");
  const bolt = alice.put("library", "Lightning Bolt");

  alice.cast(looting);
  game.resolveAll();
  expect(
    game.isLegal(() => alice.cast(bolt, { targets: [bob] })),
    "Alice has drawn the Bolt, but must discard before she can cast it",
  ).toBe(false);

  alice.choose([forest, alice.card("Wastes", "hand")]);
});
