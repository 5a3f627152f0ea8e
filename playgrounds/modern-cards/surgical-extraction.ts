import { expect, scenario } from "judgecall";

export const about = "Cremate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const surgical = alice.put("hand", "Surgical Extraction");
  const bolt = bob.put("graveyard", "Lightning Bolt");
  const second = bob.put("hand", "Lightning Bolt");
  const cremate = bob.put("hand", "Cremate");

  alice.cast(surgical, { targets: [bolt] });
  bob.cast(cremate, { targets: [bolt] });
  game.resolveAll();
  expect(bolt.zone, "Bob exiles the targeted card himself").toBe("exile");
  expect(second.zone, "The copy in his hand is safe").toBe("hand");
});
