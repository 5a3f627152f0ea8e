import { expect, scenario } from "judgecall";

export const about = "Anger";

export const timestamp = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const anger = alice.put("battlefield", "Anger");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const early = bob.put("hand", "Turn to Frog");
  const late = bob.put("hand", "Turn to Frog");
  const mountain = alice.put("hand", "Mountain");

  bob.cast(early, { targets: [bears] });
  game.resolveAll();
  anger.destroy();
  bob.cast(late, { targets: [giant] });
  game.resolveAll();
  alice.play(mountain);
  expect(bears.has("haste"), "The Bears lost their abilities before Anger died, so they have haste").toBe(true);
  expect(
    giant.has("haste"),
    "The Giant lost its abilities afterward, so it doesn't, although the Mountain came last",
  ).toBe(false);
});
