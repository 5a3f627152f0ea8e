import { expect, scenario } from "judgecall";

export const about = "Simian Spirit Guide";

export const returnedTooLate = scenario(({ game, alice, bob }) => {
  const guide = alice.put("battlefield", "Simian Spirit Guide");
  const ninja = alice.put("hand", "Ninja of the Deep Hours");

  alice.attack(guide);
  bob.block();
  alice.addMana("{U}");
  expect(alice.canActivate(ninja), "Alice can't return the Guide for ninjutsu and exile it for the missing mana").toBe(
    false,
  );
  alice.activate(alice.put("hand", "Simian Spirit Guide"));
  alice.activate(ninja);
  game.resolveAll();
  expect(ninja.zone, "A Guide that was already in her hand can pay").toBe("battlefield");
});
