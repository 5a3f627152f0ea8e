import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Fiery Temper";

export default scenario(({ game, alice, bob }) => {
  const mongrel = alice.put("battlefield", "Wild Mongrel");
  const temper = alice.put("hand", "Fiery Temper");
  alice.addMana("{R}");

  expectIllegal(
    () => alice.cast(temper, { targets: [bob], using: "madness" }),
    "601.3",
    "Alice can't use madness just because she wants to",
  );

  alice.activate(mongrel);
  expect(
    [temper.zone, game.stack.map((item) => item.kind)],
    "The exiled card pays the Mongrel's cost, and madness triggers above that ability",
  ).toEqual(["exile", ["triggered", "activated"]]);

  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  game.resolve();
  expect([bob.life, mongrel.power], "Fiery Temper resolves while the Mongrel's ability still waits").toEqual([17, 2]);

  game.resolveAll();
  alice.choose("blue");
  const thrill = alice.put("hand", "Thrill of Possibility");
  alice.put("hand", "Fiery Temper");
  alice.addMana("{R}{R}{R}");
  alice.cast(thrill);
  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  game.resolve();
  expect([bob.life, thrill.zone], "Discarded to pay for a spell, it resolves before that spell").toEqual([14, "stack"]);
});
