import { expect, scenario } from "judgecall";

export const about = "Khalni Ambush // Khalni Territory";

export const theirCreatureIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  const giant = bob.put("battlefield", "Hill Giant");
  const ambush = alice.put("hand", "Khalni Ambush");
  const blossoming = bob.put("hand", "Blossoming Defense");

  alice.cast(ambush, { targets: [angel, giant] });
  bob.cast(blossoming, { targets: [giant] });
  game.resolveAll();
  expect(
    [angel.zone, angel.damage, giant.damage],
    "The Giant gains hexproof, and neither creature is dealt damage",
  ).toEqual(["battlefield", 0, 0]);
});

export const yourCreatureIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  const giant = bob.put("battlefield", "Hill Giant");
  const ambush = alice.put("hand", "Khalni Ambush");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(ambush, { targets: [angel, giant] });
  bob.cast(unsummon, { targets: [angel] });
  game.resolveAll();
  expect([giant.zone, giant.damage], "The Angel is bounced, and the Giant is dealt nothing").toEqual([
    "battlefield",
    0,
  ]);
});
