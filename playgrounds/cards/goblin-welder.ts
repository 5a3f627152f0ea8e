import { expect, scenario } from "judgecall";

export const about = "Goblin Welder";

export const cardGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const welder = alice.put("battlefield", "Goblin Welder");
  const ring = alice.put("battlefield", "Sol Ring");
  const juggernaut = alice.put("graveyard", "Juggernaut");
  const cremate = bob.put("hand", "Cremate");

  alice.activate(welder, { targets: [ring, juggernaut] });
  bob.cast(cremate, { targets: [juggernaut] });
  game.resolveAll();
  expect(ring.zone, "The Juggernaut is exiled in response, and Alice keeps Sol Ring").toBe("battlefield");
});

export const artifactGone = scenario(({ game, alice }) => {
  const welder = alice.put("battlefield", "Goblin Welder");
  const ring = alice.put("battlefield", "Sol Ring");
  const juggernaut = alice.put("graveyard", "Juggernaut");

  alice.activate(welder, { targets: [ring, juggernaut] });
  ring.destroy();
  game.resolveAll();
  expect(juggernaut.zone, "Sol Ring is destroyed in response, and the Juggernaut stays dead").toBe("graveyard");
});
