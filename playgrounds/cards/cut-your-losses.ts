import { expect, scenario } from "judgecall";

export const about = "Cut Your Losses";

export const whatCasualtyDoes = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cut = alice.put("hand", "Cut Your Losses");
  alice.put("battlefield", "Llanowar Elves");

  expect(
    [alice.canCast(cut, { paying: {} }), alice.canCast(cut, { paying: { casualty: 1 } })],
    "Casualty is optional, and the 1/1 Elves are too small for it",
  ).toEqual([true, false]);
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.cast(cut, { paying: { casualty: 1 }, targets: [bob] });
  expect(
    [bears.zone, game.stack[0]?.kind],
    "Alice sacrifices the Bears as she casts it, and an ability triggers",
  ).toEqual(["graveyard", "triggered"]);
  game.resolve();
  alice.choose(alice);
  game.resolve();
  expect(
    [alice.library.length, bob.library.length],
    "She aims the copy at herself, and it resolves before the original mills Bob",
  ).toEqual([10, 20]);
});

export const oneCopyNotCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cut = alice.put("hand", "Cut Your Losses");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Guttersnipe");

  expect(alice.canCast(cut, { paying: { casualty: 2 } }), "Alice can't pay casualty twice with her two creatures").toBe(
    false,
  );
  alice.cast(cut, { paying: { casualty: 1 }, targets: [bob] });
  game.chooseFreely(bears);
  game.resolveAll();
  game.chooseFreely();
  expect(bob.library, "The spell and one copy halve Bob's library twice").toHaveLength(5);
  expect(bob.life, "Guttersnipe triggers only for the original").toBe(18);
});
