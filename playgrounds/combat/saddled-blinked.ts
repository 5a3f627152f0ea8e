import { expect, scenario } from "judgecall";

export const about = "Gilded Ghoda";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const ghoda = alice.put("battlefield", "Gilded Ghoda");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Fervor");
  const shift = alice.put("hand", "Cloudshift");

  alice.activate(ghoda);
  game.resolveAll();
  alice.cast(shift, { targets: [ghoda] });
  game.resolveAll();
  alice.attack(ghoda);
  expect(game.stack.length, "After leaving the battlefield it isn't saddled").toBe(0);
});
