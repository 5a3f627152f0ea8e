import { expect, scenario } from "judgecall";

export const about = "Season of Growth";

export const oneCardAtATime = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Season of Growth");
  const alarm = alice.put("hand", "Raise the Alarm");
  const [forest, island] = alice.setLibrary(["Forest", "Island", "Swamp"]);

  alice.cast(alarm);
  game.resolveAll();
  expect(game.question?.options, "For the first Soldier, Alice sees only the Forest").toEqual([forest]);
  alice.choose([forest]);
  expect(game.question?.options, "For the second, she sees only the Island").toEqual([island]);
  alice.choose([]);
});

export const drawFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Season of Growth");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(growth, { targets: [bears] });
  game.resolve();
  expect([alice.cards("hand"), growth.zone], "Alice has drawn while Giant Growth is still on the stack").toEqual([
    ["Wastes"],
    "stack",
  ]);
  const jump = alice.put("hand", "Jump");
  alice.cast(jump, { targets: [bears] });
  bob.cast(counterspell, { targets: [jump] });
  game.resolveAll();
  expect(
    [bears.has("flying"), alice.cards("hand").length],
    "Jump is countered at once, and she draws for it anyway",
  ).toEqual([false, 2]);
});

export const onePerSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Season of Growth");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Frost Breath"), { targets: [bears, giant] });
  game.resolveAll();
  expect(alice.cards("hand"), "Targeting her Bears and Bob's Giant draws Alice a card").toHaveLength(1);
  alice.cast(alice.put("hand", "Seeds of Strength"), { targets: [bears, bears, lions] });
  game.resolveAll();
  expect(alice.cards("hand"), "Targeting her Bears twice and her Lions draws just one more").toHaveLength(2);
});
