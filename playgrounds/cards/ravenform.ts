import { expect, scenario } from "judgecall";

export const about = "Ravenform";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Ravenform"), { targets: [bears] });
  bob.cast(bob.put("hand", "Cloudshift"), { targets: [bears] });
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield")],
    "Bob keeps his flickered Bears, and nobody gets a Bird",
  ).toEqual([[], ["Grizzly Bears"]]);
});
