import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Broodlord";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const broodlord = alice.put("hand", "Broodlord");
  const shock = bob.put("hand", "Shock");

  alice.cast(broodlord, { x: 3 });
  game.resolve();
  alice.choose([bears, elves]);
  expectIllegal(
    () =>
      alice.choose([
        [bears, 3],
        [elves, 0],
      ]),
    "601.2d",
    "Each target must get at least one counter",
  );
  alice.choose([
    [bears, 1],
    [elves, 2],
  ]);
  expect(game.stack[0]?.targets, "Targets and shares are settled with the trigger still on the stack").toEqual([
    bears,
    elves,
  ]);

  bob.cast(shock, { targets: [elves] });
  game.resolveAll();
  expect(elves.zone, "The Elves die in response").toBe("graveyard");
  expect(bears.counters("+1/+1"), "The Bears get only their own share").toBe(1);
});
