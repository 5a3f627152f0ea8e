import { expect, scenario } from "judgecall";

export const about = "Threefold Thunderhulk";

export const killedInResponse = scenario(({ game, alice }) => {
  const hulk = alice.put("battlefield", "Threefold Thunderhulk", { counters: { "+1/+1": 4 } });

  alice.attack(hulk);
  hulk.destroy();
  game.resolve();
  expect(alice.cards("battlefield"), "It died with 4 power, so Alice gets four Gnomes").toHaveLength(4);
});
