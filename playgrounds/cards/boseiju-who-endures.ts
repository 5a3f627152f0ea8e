import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Boseiju, Who Endures";

export const discardIsACost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const boseiju = alice.put("hand", "Boseiju, Who Endures");
  const ring = bob.put("battlefield", "Sol Ring");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(boseiju, { ability: 1, targets: [ring] });
  expect(
    [boseiju.zone, game.stack.length],
    "Boseiju is in the graveyard while its ability is still on the stack",
  ).toEqual(["graveyard", 1]);
  bob.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect([boseiju.zone, ring.zone], "It stays discarded although the ability is countered").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const needsATarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const boseiju = alice.put("hand", "Boseiju, Who Endures");

  expectIllegal(
    () => alice.activate(boseiju, { ability: 1 }),
    "601.2c",
    "With no target, Alice can't channel Boseiju just to discard it",
  );
  bob.put("battlefield", "Sol Ring");
  expect(alice.canActivate(boseiju, { ability: 1 }), "She can once Bob has an artifact").toBe(true);
});
