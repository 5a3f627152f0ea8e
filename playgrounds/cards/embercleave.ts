import { expect, scenario } from "judgecall";

export const about = "Embercleave";

export const redRemains = scenario(({ game, alice }) => {
  game.supplyMana();
  const cleave = alice.put("hand", "Embercleave");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(bears, bears.duplicate(), bears.duplicate(), bears.duplicate(), bears.duplicate());
  alice.cast(cleave);
  expect(cleave.manaSpent, "With five attackers, it still costs two mana").toBe(2);
});

export const noWindow = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cleave = alice.put("hand", "Embercleave");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  alice.attack(bears, giant);
  alice.cast(cleave);
  expect(
    [cleave.manaSpent, game.priority],
    "Embercleave is paid for, with four mana, before Bob gets priority",
  ).toEqual([4, alice]);
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect([cleave.attachedTo, cleave.manaSpent], "Killing the Bears afterward changes nothing").toEqual([giant, 4]);
});
