import { expect, scenario } from "judgecall";

export const about = "Qarsi Revenant";

export const priorityFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const revenant = alice.put("battlefield", "Qarsi Revenant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [revenant] });
  game.resolve();
  expect(
    [revenant.zone, game.priority],
    "Bob kills the Revenant in Alice's main phase, and she gets priority first",
  ).toEqual(["graveyard", alice]);
  alice.activate(revenant, { targets: [bears] });
  game.resolveAll();
  expect(bears.has("flying"), "She renews it at once").toBe(true);
});
