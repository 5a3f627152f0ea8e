import { expect, scenario } from "judgecall";

export const about = "Vampiric Tutor";

export const oneAction = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tutor = alice.put("hand", "Vampiric Tutor");
  alice.put("battlefield", "Courser of Kruphix");
  const [, ring] = alice.setLibrary(["Forest", "Sol Ring", "Shock", "Murder"]);

  alice.cast(tutor);
  game.resolve();
  alice.choose("Sol Ring");
  expect([alice.library[0], bob.canLookAt(ring)], "Sol Ring ends up on top, where the Courser shows it to Bob").toEqual(
    ["Sol Ring", true],
  );
  expect(bob.canLookAt(alice.card(alice.library[1], "library")), "Bob can't see the second card").toBe(false);
  expect(
    alice.revealed.filter((name) => name === "Shock" || name === "Murder"),
    "No other card was revealed along the way",
  ).toEqual([]);
});
