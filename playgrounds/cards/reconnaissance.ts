import { expect, scenario } from "judgecall";

export const about = "Reconnaissance";

export const attackTrigger = scenario(({ game, alice, bob }) => {
  const recon = alice.put("battlefield", "Reconnaissance");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  alice.activate(recon, { targets: [garrison] });
  game.resolveAll();
  game.advanceTo("end of combat");
  expect(
    [garrison.attacking, bob.life],
    "The Garrison is pulled out at once, and its two Humans still arrive and hit",
  ).toEqual([false, 18]);
});

export const blockTrigger = scenario(({ game, alice, bob }) => {
  const recon = alice.put("battlefield", "Reconnaissance");
  const samurai = alice.put("battlefield", "Devoted Retainer");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(samurai);
  bob.block([bears, samurai]);
  alice.activate(recon, { targets: [samurai] });
  game.resolveAll();
  expect([samurai.attacking, samurai.power], "Out of combat, the Retainer still gets its bushido bonus").toEqual([
    false,
    2,
  ]);
});
