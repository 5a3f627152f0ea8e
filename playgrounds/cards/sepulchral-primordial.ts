import { expect, scenario } from "judgecall";

export const about = "Sepulchral Primordial";

export const together = scenario(({ game, alice, bob, carol, dave }) => {
  const first = bob.put("graveyard", "Soul Warden");
  const bears = bob.put("graveyard", "Grizzly Bears");
  const second = carol.put("graveyard", "Essence Warden");
  const giant = dave.put("graveyard", "Hill Giant");

  alice.put("battlefield", "Sepulchral Primordial", { asEffect: true });
  expect(
    game.isLegal(() => alice.choose([first, bears])),
    "Alice can't target two of Bob's cards",
  ).toBe(false);
  alice.choose([first, second]);
  game.resolve();
  alice.choose([first, second]);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [first.zone, second.zone, giant.zone],
    "She takes one card from Bob, one from Carol and none from Dave",
  ).toEqual(["battlefield", "battlefield", "graveyard"]);
  expect(alice.life, "The two Wardens enter together, so each sees the other").toBe(22);
});
