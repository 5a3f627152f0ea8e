import { expect, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const schooner = alice.put("battlefield", "Sleek Schooner");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });

  expect(alice.canActivate(schooner), "The tapped Bears can't crew").toBe(false);

  bears.untap();
  alice.activate(schooner);
  game.resolveAll();
  expect(
    [bears.tapped, schooner.tapped, schooner.power],
    "Untapped, they can, and the Schooner stays untapped",
  ).toEqual([true, false, 4]);
});
