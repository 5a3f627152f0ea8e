import { expect, scenario } from "judgecall";

export const about = "Surgical Extraction";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const surgical = alice.put("hand", "Surgical Extraction");
  const bears = bob.put("graveyard", "Grizzly Bears");
  const second = bob.put("hand", "Grizzly Bears");
  const third = bob.put("battlefield", "Grizzly Bears");

  alice.cast(surgical, { targets: [bears] });
  game.resolveAll();
  alice.choose([bears, second]);
  expect(second.zone, "The copy in Bob's hand is exiled").toBe("exile");
  expect(third.zone, "The one on the battlefield stays").toBe("battlefield");
});
