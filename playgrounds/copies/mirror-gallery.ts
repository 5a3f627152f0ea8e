import { expect, scenario } from "judgecall";

export const about = "Mirror Gallery";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gallery = alice.put("battlefield", "Mirror Gallery");
  const first = alice.put("battlefield", "Isamaru, Hound of Konda");
  const isamaru = alice.put("hand", "Isamaru, Hound of Konda");
  const shatter = bob.put("hand", "Shatter");

  alice.cast(isamaru);
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Isamaru, Hound of Konda").length,
    "With the Gallery, Alice keeps both",
  ).toBe(2);

  bob.cast(shatter, { targets: [gallery] });
  game.resolveAll();
  alice.choose(first);
  expect(alice.cards("battlefield"), "As soon as it is gone, she must give one up").toEqual([
    "Isamaru, Hound of Konda",
  ]);
});
