import { expect, scenario } from "judgecall";

export const about = "Felidar Guardian";

export const newObject = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const strength = alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.cast(alice.put("hand", "Jump"), { targets: [bears] });
  game.resolve();
  alice.put("battlefield", "Felidar Guardian", { asEffect: true });
  alice.choose(bears);
  game.resolve();
  alice.choose(true);
  expect(
    [bears.zone, bears.has("flying"), bears.counters("+1/+1")],
    "The Bears return without Jump's flying or their counter",
  ).toEqual(["battlefield", false, 0]);
  expect(
    [strength.zone, splitter.attachedTo],
    "Their Aura is in the graveyard, and their Equipment is unattached",
  ).toEqual(["graveyard", undefined]);
});

export const tokensAreGone = scenario(({ game, alice }) => {
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });

  alice.put("battlefield", "Felidar Guardian", { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect([token.exists, alice.cards("battlefield")], "The exiled token ceases to exist, and nothing returns").toEqual([
    false,
    ["Felidar Guardian"],
  ]);
});
