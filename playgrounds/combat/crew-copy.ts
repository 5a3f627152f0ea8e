import { expect, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  const schooner = alice.put("battlefield", "Sleek Schooner");
  const clone = alice.put("hand", "Clone");

  alice.activate(schooner);
  game.resolveAll();
  alice.cast(clone);
  game.resolve();
  alice.choose(true);
  alice.choose(schooner);
  expect(
    [clone.name, clone.is("creature"), schooner.is("creature")],
    "A Clone of the crewed Schooner isn't a creature",
  ).toEqual(["Sleek Schooner", false, true]);
});
