import { expect, scenario } from "judgecall";

export const about = "Sneak Attack";

export const blinked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sneak = alice.put("battlefield", "Sneak Attack");
  const angel = alice.put("hand", "Serra Angel");
  const giant = alice.put("hand", "Hill Giant");
  const bears = alice.put("hand", "Grizzly Bears");
  const cloudshift = alice.put("hand", "Cloudshift");
  const ray = bob.put("hand", "Ray of Command");

  alice.activate(sneak);
  alice.activate(sneak);
  alice.activate(sneak);
  game.resolve();
  alice.choose(angel);
  game.resolve();
  alice.choose(giant);
  game.resolve();
  alice.choose(bears);
  alice.cast(cloudshift, { targets: [angel] });
  bob.cast(ray, { targets: [giant] });
  game.advanceTo("end");
  game.chooseFreely();
  game.resolveAll();
  expect(bears.zone, "Alice sacrifices the Bears in the end step").toBe("graveyard");
  expect([angel.zone, giant.zone], "The blinked Angel stays, and so does the Giant that Bob controls").toEqual([
    "battlefield",
    "battlefield",
  ]);
});
