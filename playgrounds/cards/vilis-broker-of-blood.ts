import { expect, scenario } from "judgecall";

export const about = "Vilis, Broker of Blood";

export const payingLife = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vilis = alice.put("battlefield", "Vilis, Broker of Blood");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(vilis);
  alice.choose(bears);
  expect(
    [alice.life, alice.cards("hand")],
    "Alice has picked her target and paid 2 life, and has drawn nothing yet",
  ).toEqual([18, []]);
  game.resolve();
  expect(
    [alice.cards("hand").length, bears.power],
    "She draws two for the life she paid, before the Bears shrink",
  ).toEqual([2, 2]);
  game.resolve();
  expect(bears.power, "Then the Bears get -1/-1").toBe(1);
});

export const payingForASpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vilis, Broker of Blood");
  const shot = alice.put("hand", "Gut Shot");

  alice.cast(shot, { targets: [bob], life: 1 });
  expect([alice.life, alice.cards("hand")], "Gut Shot is cast at Bob for 2 life before Alice draws").toEqual([18, []]);
  game.resolve();
  expect([alice.cards("hand").length, shot.zone], "She draws two while it is still on the stack").toEqual([2, "stack"]);
});
