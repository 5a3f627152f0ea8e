import { expect, scenario } from "judgecall";

export const about = "Hero's Blade";

export const gods = scenario(({ game, alice }) => {
  const blade = alice.put("battlefield", "Hero's Blade");

  alice.put("battlefield", "Thassa, God of the Sea", { asEffect: true });
  expect(game.stack, "Thassa enters as a noncreature, and the Blade doesn't trigger").toHaveLength(0);

  const angel = alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "White Knight");
  const heliod = alice.put("battlefield", "Heliod, God of the Sun", { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect(blade.attachedTo, "Heliod enters with devotion 5, and gets the Blade").toBe(heliod);
  angel.destroy();
  expect([heliod.is("creature"), blade.attachedTo], "When he stops being a creature, it falls off").toEqual([
    false,
    undefined,
  ]);
});

export const legendLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const blade = alice.put("battlefield", "Hero's Blade", { attachedTo: bears });

  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  expect(game.stack, "The Blade triggers for Isamaru").toHaveLength(1);
  bob.cast(bob.put("hand", "Shock"), { targets: [isamaru] });
  game.resolveAll();
  game.chooseFreely(true);
  expect(blade.attachedTo, "He dies in response, and it stays on the Bears").toBe(bears);
});
