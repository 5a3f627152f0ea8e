import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Twincast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elves = bob.put("battlefield", "Llanowar Elves");
  bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const mongoose = bob.put("battlefield", "Nimble Mongoose");
  const arc = alice.put("hand", "Arc Lightning");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(arc, { targets: [giant, bob] });
  alice.choose([
    [giant, 1],
    [bob, 2],
  ]);
  alice.cast(twincast, { targets: [arc] });
  game.resolve();
  expectIllegal(() => alice.choose(mongoose), "115.7", "A new target has to be legal");
  alice.choose(elves);
  alice.choose(bob);
  expect(game.stack[0]?.targets, "Alice changes one target and keeps the other").toEqual([elves, bob]);

  game.resolve();
  expect([elves.zone, bob.life], "The copy keeps the division: 1 to the creature and 2 to Bob").toEqual([
    "graveyard",
    18,
  ]);
});
