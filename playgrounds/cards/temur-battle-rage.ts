import { expect, scenario } from "judgecall";

export const about = "Temur Battle Rage";

export const checkedOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Temur Battle Rage"), { targets: [bears] });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [giant] });
  game.resolveAll();
  expect(bears.has("trample"), "The Giant grows past 3 power in response, so the Bears gain trample").toBe(true);
  giant.destroy();
  expect(bears.has("trample"), "They keep it after the Giant dies").toBe(true);
});

export const blockerAlreadyDead = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = alice.put("battlefield", "Craw Wurm");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(wurm);
  bob.block([bears, wurm]);
  alice.cast(alice.put("hand", "Temur Battle Rage"), { targets: [wurm] });
  game.advanceTo("first-strike damage");
  alice.choose([
    [bears, 2],
    [bob, 4],
  ]);
  expect([bears.zone, bob.life], "The first hit kills the Bears, and deals Bob 4").toEqual(["graveyard", 16]);
  game.advanceTo("end of combat");
  expect(bob.life, "All 6 of the second go to Bob").toBe(10);
});
