import { expect, scenario } from "judgecall";

export const about = "Grazilaxx, Illithid Scholar";

export const beforeDamage = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Grazilaxx, Illithid Scholar");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears);
  bob.block([giant, bears]);
  game.resolve();
  alice.choose(true);
  game.advanceTo("end of combat");
  expect([bears.zone, giant.damage], "The blocked Bears go safely to Alice's hand, and the Giant is undamaged").toEqual(
    ["hand", 0],
  );
});
