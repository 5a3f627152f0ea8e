import { expect, scenario } from "judgecall";

export const about = "Ugin, the Spirit Dragon";

export const morphsEnterFaceUp = scenario(({ game, alice }) => {
  const ugin = alice.put("battlefield", "Ugin, the Spirit Dragon", { counters: { loyalty: 10 } });
  const angel = alice.put("hand", "Exalted Angel");

  alice.activate(ugin, { ability: 2 });
  game.resolve();
  alice.choose([angel]);
  expect(
    [angel.zone, angel.faceDown, game.question],
    "The Angel enters face up, with no choice of morphing it",
  ).toEqual(["battlefield", false, undefined]);
});

export const notADragon = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Dragonspeaker Shaman");
  const ugin = alice.put("hand", "Ugin, the Spirit Dragon");

  alice.cast(ugin);
  expect(
    [ugin.is("Dragon"), ugin.manaSpent],
    "Ugin is no Dragon spell, so the Shaman doesn't make him cheaper",
  ).toEqual([false, 8]);
  game.resolve();
  alice.activate(ugin, { ability: 0, targets: [bob] });
  game.resolveAll();
  expect([ugin.is("Dragon"), bob.life], "On the battlefield he deals his 3 damage, and is still no Dragon").toEqual([
    false,
    17,
  ]);
});
