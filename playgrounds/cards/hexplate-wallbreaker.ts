import { expect, scenario } from "judgecall";

export const about = "Hexplate Wallbreaker";

export const outlastsTheRebel = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wallbreaker = alice.put("battlefield", "Hexplate Wallbreaker", { asEffect: true });
  game.resolveAll();
  const rebel = alice.card("Rebel Token");

  alice.activate(wallbreaker, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, rebel.power], "Alice moves it from the Rebel to her Bears").toEqual([4, 2]);
  alice.activate(wallbreaker, { targets: [rebel] });
  game.resolveAll();
  rebel.destroy();
  expect(wallbreaker.zone, "Back on the Rebel, it stays when the Rebel is destroyed").toBe("battlefield");
});

export const twoRebels = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mondrak, Glory Dominus");

  alice.put("battlefield", "Hexplate Wallbreaker", { asEffect: true });
  game.resolveAll();
  game.chooseFreely();
  const powers = [0, 1].map((index) => alice.card("Rebel Token", "battlefield", index).power);
  expect(powers.sort(), "Mondrak makes two Rebels, and just one gets +2/+2").toEqual([2, 4]);
});

export const entersAsTwoTwo = scenario(({ game, alice }) => {
  alice.put("battlefield", "Elemental Bond");
  const mentor = alice.put("battlefield", "Mentor of the Meek");

  alice.put("battlefield", "Hexplate Wallbreaker", { asEffect: true });
  game.resolve();
  expect(alice.card("Rebel Token").power, "The equipped Rebel is a 4/4").toBe(4);
  expect(
    game.stack.map((item) => item.source),
    "It entered as a 2/2, so the Mentor triggers and Elemental Bond doesn't",
  ).toEqual([mentor]);
});
