import { expect, scenario } from "judgecall";

export const about = "Funeral Charm";

export default scenario(({ game, alice, bob }) => {
  game.startAt("upkeep", alice);
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  const charm = bob.put("hand", "Funeral Charm");

  game.advanceTo("draw");
  bob.cast(charm, { targets: [alice], modes: [0] });
  game.resolveAll();
  expect(bears.zone, "Alice discards the creature that she drew before she could cast it").toBe("graveyard");
});
