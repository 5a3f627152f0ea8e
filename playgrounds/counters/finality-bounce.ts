import { expect, scenario } from "judgecall";

export const about = "Rite of the Moth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");
  const first = alice.put("hand", "Rite of the Moth");
  const second = alice.put("hand", "Rite of the Moth");
  const unsummon = bob.put("hand", "Unsummon");
  const frog = bob.put("hand", "Turn to Frog");
  const murder = bob.put("hand", "Murder");

  alice.cast(first, { targets: [bears] });
  game.resolveAll();
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "The bounced Bears go to hand").toBe("hand");

  alice.cast(second, { targets: [giant] });
  game.resolveAll();
  bob.cast(frog, { targets: [giant] });
  game.resolveAll();
  bob.cast(murder, { targets: [giant] });
  game.resolveAll();
  expect(giant.zone, "The destroyed Giant is exiled, although it had lost all abilities").toBe("exile");
});
