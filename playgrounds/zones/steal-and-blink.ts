import { expect, scenario } from "judgecall";

export const about = ["Act of Treason", "Cloudshift"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const actOfTreason = alice.put("hand", "Act of Treason");
  const secondActOfTreason = alice.put("hand", "Act of Treason");
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.cast(actOfTreason, { targets: [bears] });
  game.resolveAll();
  alice.cast(secondActOfTreason, { targets: [giant] });
  game.resolveAll();
  alice.cast(cloudshift, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(bears.controller, "The Bears go home when the turn ends").toBe(bob);
  expect(giant.controller, "The blinked Giant stays with Alice").toBe(alice);
});
