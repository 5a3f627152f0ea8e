import { expect, scenario } from "judgecall";

export const about = "Command Beacon";

export const commanderElsewhere = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const beacon = alice.put("battlefield", "Command Beacon");
    const brimaz = alice.put("command", "Brimaz, King of Oreskos");
    alice.put("battlefield", "Leyline of Anticipation");

    alice.activate(beacon, { ability: 1 });
    alice.cast(brimaz);
    game.resolveAll();
    expect(
      [brimaz.zone, alice.cards("hand")],
      "Cast in response, Brimaz stays on the battlefield and Alice gets nothing",
    ).toEqual(["battlefield", []]);
  },
  { format: "commander" },
);

export const noCommander = scenario(({ game, alice }) => {
  const beacon = alice.put("battlefield", "Command Beacon");

  alice.activate(beacon, { ability: 1 });
  game.resolveAll();
  expect([beacon.zone, alice.cards("hand")], "With no commander, Alice sacrifices the Beacon for nothing").toEqual([
    "graveyard",
    [],
  ]);
});
