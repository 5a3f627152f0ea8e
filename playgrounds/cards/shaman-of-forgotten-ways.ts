import { expect, scenario } from "judgecall";

export const about = "Shaman of Forgotten Ways";

export const negativePower = scenario(({ game, alice }) => {
  game.supplyMana();
  const shaman = alice.put("battlefield", "Shaman of Forgotten Ways");
  alice.put("battlefield", "Craw Wurm");
  expect(alice.canActivate(shaman, { ability: 1 }), "Powers of 2 and 6 make the 8 that Alice needs").toBe(true);

  alice.put("battlefield", "Wall of Stone", { counters: { "-1/-1": 2 } });
  expect(alice.canActivate(shaman, { ability: 1 }), "A Wall with -2 power brings the total down to 6").toBe(false);
});

export const onceActivated = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shaman = alice.put("battlefield", "Shaman of Forgotten Ways");
  const wurm = alice.put("battlefield", "Craw Wurm");
  bob.put("battlefield", "Grizzly Bears");

  alice.activate(shaman, { ability: 1 });
  bob.cast(bob.put("hand", "Murder"), { targets: [wurm] });
  game.resolveAll();
  expect([alice.life, bob.life], "The Wurm dies in response, and both players still go to 1").toEqual([1, 1]);
});
