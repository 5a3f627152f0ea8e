import { expect, scenario } from "judgecall";

export const about = "Dismember";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Forest");
  const dismember = alice.put("hand", "Dismember");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(dismember, { targets: [giant], life: 2 });
  game.resolveAll();
  expect([giant.zone, alice.life], "One Forest and 4 life pay for Dismember").toEqual(["graveyard", 16]);
});
