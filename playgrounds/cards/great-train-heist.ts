import { expect, scenario } from "judgecall";

export const about = "Great Train Heist";

export const onlyThoseThere = scenario(({ game, alice }) => {
  game.supplyMana();
  const heist = alice.put("hand", "Great Train Heist");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const vault = alice.put("battlefield", "Mutavault");

  alice.cast(heist, { modes: [1] });
  game.resolveAll();
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  alice.activate(vault, { ability: 1 });
  game.resolveAll();
  expect([bears.power, bears.has("first strike")], "The Bears get +1/+0 and first strike").toEqual([3, true]);
  expect(
    [giant.power, giant.has("first strike"), vault.power, vault.has("first strike")],
    "A later Giant and a later-animated Mutavault get neither",
  ).toEqual([3, false, 2, false]);
});

export const noMainPhase = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const heist = alice.put("hand", "Great Train Heist");
  const juggernaut = alice.put("battlefield", "Juggernaut");

  alice.attack(juggernaut);
  alice.cast(heist, { modes: [0] });
  game.advanceTo("end of combat");
  expect(bob.life, "The Juggernaut hits once in the first combat").toBe(15);
  game.advanceTo("postcombat main");
  expect(bob.life, "It has hit again before the next main phase comes").toBe(10);
});
