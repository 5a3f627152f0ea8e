import { expect, scenario } from "judgecall";

export const about = "Syndic of Tithes";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  alice.put("battlefield", "Syndic of Tithes");
  const bears = alice.put("hand", "Grizzly Bears");
  bob.put("battlefield", "Leyline of Sanctity");
  const counter = bob.put("hand", "Counterspell");
  carol.put("battlefield", "Grizzly Bears");

  alice.cast(bears);
  bob.cast(counter, { targets: [bears] });
  game.resolve();
  expect(
    [bears.zone, game.stack.map((item) => item.source.name)],
    "The spell is countered, and extort still waits",
  ).toEqual(["graveyard", ["Syndic of Tithes"]]);

  game.resolve();
  expect(game.question?.options, "As it resolves, Alice is asked once whether to pay").toEqual([true, false]);

  alice.choose(true);
  expect([alice.life, bob.life, carol.life], "Each opponent loses 1, even Bob with hexproof, and she gains 2").toEqual([
    22, 19, 19,
  ]);
});
