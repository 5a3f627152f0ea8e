import { expect, scenario } from "judgecall";

export const about = "Lurrus of the Dream-Den";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");

  const lurrus = alice.revealCompanion("Lurrus of the Dream-Den");
  alice.addMana("{W}{W}{W}");
  alice.use(lurrus, "companion");
  expect(lurrus.zone, "Three mana puts Lurrus into Alice's hand").toBe("hand");

  alice.cast(lurrus);
  game.resolveAll();
  alice.cast(bears);
  game.resolveAll();
  expect(bears.zone, "She casts Lurrus, which lets her cast the Bears from her graveyard").toBe("battlefield");
});
