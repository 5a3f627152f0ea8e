import { expect, scenario } from "judgecall";

export const about = "Swords to Plowshares";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grave Pact");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const swords = bob.put("hand", "Swords to Plowshares");

  bob.cast(swords, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "The Bears are exiled").toBe("exile");
  expect(wurm.zone, "Bob sacrifices nothing").toBe("battlefield");
});
