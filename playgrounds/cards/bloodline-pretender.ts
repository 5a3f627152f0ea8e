import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bloodline Pretender";

export const enterTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const pretender = alice.put("graveyard", "Bloodline Pretender");
  alice.put("graveyard", "Grizzly Bears");
  const rise = alice.put("hand", "Rise of the Dark Realms");

  alice.cast(rise);
  game.resolve();
  alice.choose("Bear");
  game.resolveAll();
  expect(pretender.counters("+1/+1"), "It enters with the Bears, Alice chooses Bear, and it gets a counter").toBe(1);
});

export const noChosenType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pretender = alice.put("battlefield", "Bloodline Pretender", { faceDown: true });
  const breakOpen = bob.put("hand", "Break Open");
  const angel = alice.put("hand", "Exalted Angel");

  bob.cast(breakOpen, { targets: [pretender] });
  game.resolve();
  expect(pretender.has("changeling"), "The Pretender is turned face up, so no type was chosen").toBe(true);
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "The Bears don't trigger it").toHaveLength(0);
  alice.cast(angel, { using: "morph" });
  game.resolve();
  expect(game.stack, "Nor does a morph, which has no creature type").toHaveLength(0);
});

export const realTypeOnly = scenario(({ game, alice }) => {
  alice.put("battlefield", "Bloodline Pretender", { asEffect: true });

  expectIllegal(() => alice.choose("artifact"), "205.3e", "Alice can't choose artifact");
  expectIllegal(() => alice.choose("snow"), "205.3e", "She can't choose snow");
  expect(
    [game.isLegal(() => alice.choose("Vampire")), game.isLegal(() => alice.choose("Pancake"))],
    "She can choose Vampire, but not a made-up type",
  ).toEqual([true, false]);
  alice.choose("Vampire");
});
