import { expect, scenario } from "judgecall";

export const about = "Return to Dust";

export const copied = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dust = alice.put("hand", "Return to Dust");
  const twincast = alice.put("hand", "Twincast");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.cast(dust, { targets: [ring, anthem] });
  alice.cast(twincast, { targets: [dust] });
  game.resolve();
  game.chooseFreely(false);
  game.resolve();
  expect(
    [ring.zone, anthem.zone, game.question],
    "In Alice's main phase, the copy exiles Sol Ring and leaves the Anthem",
  ).toEqual(["exile", "battlefield", undefined]);
  game.resolve();
  alice.choose(true);
  expect(anthem.zone, "The original, which she cast, exiles the Anthem").toBe("exile");
});

export const outsideMainPhase = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end");
  const dust = alice.put("hand", "Return to Dust");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.cast(dust, { targets: [ring, anthem] });
  expect(game.stack[0]?.targets, "In her end step, Alice targets both").toEqual([ring, anthem]);
  game.resolveAll();
  expect([ring.zone, anthem.zone, game.question], "Only the first is exiled").toEqual([
    "exile",
    "battlefield",
    undefined,
  ]);
});
