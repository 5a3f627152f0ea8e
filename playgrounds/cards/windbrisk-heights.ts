import { expect, scenario } from "judgecall";

export const about = "Windbrisk Heights";

export const threeDifferent = scenario(({ game, alice }) => {
  game.supplyMana();
  const angel = alice.put("library", "Serra Angel");
  const heights = alice.put("battlefield", "Windbrisk Heights", { asEffect: true });
  game.resolve();
  alice.choose(angel);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");
  const assault = alice.put("battlefield", "Aggravated Assault");

  alice.attack(bears, giant);
  game.advanceTo("postcombat main");
  alice.activate(assault);
  game.resolveAll();
  alice.attack(bears, giant);
  game.advanceTo("postcombat main");
  heights.untap();
  alice.activate(heights, { ability: 1 });
  game.resolveAll();
  expect([game.question, angel.zone], "Two creatures attacking twice each aren't enough").toEqual([undefined, "exile"]);

  alice.activate(assault);
  game.resolveAll();
  alice.attack(lions);
  heights.untap();
  alice.activate(heights, { ability: 1 });
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect(angel.zone, "Once the Lions have attacked in a later combat, Alice casts the Angel").toBe("battlefield");
});

export const enteredAttacking = scenario(({ game, alice }) => {
  game.supplyMana();
  const angel = alice.put("library", "Serra Angel");
  const heights = alice.put("battlefield", "Windbrisk Heights", { asEffect: true });
  game.resolve();
  alice.choose(angel);
  heights.untap();
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  alice.activate(heights, { ability: 1 });
  game.resolveAll();
  expect(alice.card("Human Token", "battlefield", 1).attacking, "The Garrison and two Humans are attacking").toBe(true);
  expect([game.question, angel.zone], "Only the Garrison was declared, so the Angel stays hidden").toEqual([
    undefined,
    "exile",
  ]);
});
