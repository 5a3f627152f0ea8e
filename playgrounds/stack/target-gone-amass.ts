import { expect, scenario } from "judgecall";

export const about = "Saruman's Trickery";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = bob.put("hand", "Lightning Bolt");
  const trickery = alice.put("hand", "Saruman's Trickery");
  const remand = bob.put("hand", "Remand");
  const sarumansTrickery = alice.put("hand", "Saruman's Trickery");

  bob.cast(bolt, { targets: [alice] });
  alice.cast(trickery, { targets: [bolt] });
  bob.cast(remand, { targets: [bolt] });
  game.resolveAll();
  expect(trickery.zone, "With the Bolt back in Bob's hand, the Trickery doesn't resolve").toBe("graveyard");
  expect(alice.cards("battlefield"), "Alice amasses no Orcs").toEqual([]);

  bob.cast(bolt, { targets: [alice] });
  alice.cast(sarumansTrickery, { targets: [bolt] });
  game.resolveAll();
  expect(alice.cards("battlefield").length, "When the target stays on the stack, she gets her Army").toBe(1);
});
