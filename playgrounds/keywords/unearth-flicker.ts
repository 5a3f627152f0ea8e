import { expect, scenario } from "judgecall";

export const about = "Reconstructed Thopter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kept = alice.put("graveyard", "Reconstructed Thopter");
  const bounced = alice.put("graveyard", "Reconstructed Thopter");
  const cloudshift = alice.put("hand", "Cloudshift");
  const unsummon = bob.put("hand", "Unsummon");
  const shock = bob.put("hand", "Shock");

  alice.activate(kept);
  game.resolveAll();
  alice.activate(bounced);
  game.resolveAll();
  bob.cast(unsummon, { targets: [bounced] });
  game.resolveAll();
  expect(bounced.zone, "An unearthed creature that would go to hand is exiled instead").toBe("exile");

  alice.cast(cloudshift, { targets: [kept] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(kept.zone, "The flickered one returns and outlasts the end step").toBe("battlefield");

  bob.cast(shock, { targets: [kept] });
  game.resolveAll();
  expect(kept.zone, "It now dies like any other creature").toBe("graveyard");
});
