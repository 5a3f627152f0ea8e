import { expect, scenario } from "judgecall";

export const about = "Forge of Heroes";

export const bothTypes = scenario(
  ({ game, alice }) => {
    const forge = alice.put("battlefield", "Forge of Heroes");
    const gideon = alice.put("battlefield", "Gideon Blackblade", { commander: true, asEffect: true });

    alice.activate(forge, { ability: 1, targets: [gideon] });
    game.resolveAll();
    expect(
      [gideon.counters("+1/+1"), gideon.counters("loyalty")],
      "Gideon gets a +1/+1 counter and a fifth loyalty",
    ).toEqual([1, 5]);
  },
  { format: "commander" },
);

export const neitherType = scenario(
  ({ game, alice }) => {
    const forge = alice.put("battlefield", "Forge of Heroes");
    const thassa = alice.put("battlefield", "Thassa, God of the Sea", { commander: true, asEffect: true });

    alice.activate(forge, { ability: 1, targets: [thassa] });
    game.resolveAll();
    expect(
      [thassa.counters("+1/+1"), thassa.counters("loyalty")],
      "Thassa, short of devotion, gets neither counter",
    ).toEqual([0, 0]);
  },
  { format: "commander" },
);
