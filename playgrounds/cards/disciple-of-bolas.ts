import { expect, scenario } from "judgecall";

export const about = "Disciple of Bolas";

export const mustSacrifice = scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Disciple of Bolas", { asEffect: true });
  game.resolveAll();
  expect([first.zone, alice.life, alice.cards("hand")], "Alone, the Disciple does nothing").toEqual([
    "battlefield",
    20,
    [],
  ]);

  alice.put("battlefield", "Disciple of Bolas", { asEffect: true });
  game.resolveAll();
  expect([first.zone, game.question], "A second Disciple has to sacrifice the first, with no choice").toEqual([
    "graveyard",
    undefined,
  ]);
});

export const lastPower = scenario(({ game, alice }) => {
  alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });

  alice.put("battlefield", "Disciple of Bolas", { asEffect: true });
  game.resolveAll();
  expect([alice.life, alice.cards("hand").length], "The Bears were 4/4, so Alice gains 4 and draws four").toEqual([
    24, 4,
  ]);
});
