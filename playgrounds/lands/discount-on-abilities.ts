import { expect, scenario } from "judgecall";

export const about = "Foundry Inspector";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Foundry Inspector");
  const splitter = alice.put("hand", "Bonesplitter");

  alice.cast(splitter);
  game.resolveAll();
  expect(
    [splitter.zone, alice.canActivate(splitter)],
    "Bonesplitter is free to cast, but equip still costs {1}",
  ).toEqual(["battlefield", false]);
});
