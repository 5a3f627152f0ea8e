import { expect, scenario } from "judgecall";

export const about = "Vampiric Tutor";

export const oneAction = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tutor = alice.put("hand", "Vampiric Tutor");
  alice.put("battlefield", "Courser of Kruphix");
  const [ring, shock, murder] = alice.setLibrary(["Sol Ring", "Shock", "Murder"]);

  alice.cast(tutor);
  game.resolve();
  alice.choose(murder);
  expect([alice.library[0], bob.canLookAt(murder)], "Murder ends up on top, where the Courser shows it to Bob").toEqual(
    ["Murder", true],
  );
  expect([bob.canLookAt(ring), bob.canLookAt(shock)], "Bob can't see the cards below it").toEqual([false, false]);
  expect(alice.revealed, "Shock wasn't revealed along the way").not.toContain("Shock");
});
