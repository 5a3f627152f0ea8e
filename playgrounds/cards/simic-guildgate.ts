import { expect, scenario } from "judgecall";

export const about = "Simic Guildgate";

export const notABasicType = scenario(({ game, alice, bob }) => {
  const gate = alice.put("battlefield", "Simic Guildgate");
  const mountain = alice.put("battlefield", "Mountain");
  const flames = alice.put("hand", "Tribal Flames");

  alice.activate(gate);
  alice.choose("G");
  alice.activate(mountain);
  alice.cast(flames, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Paid for with a Gate and a Mountain, Tribal Flames counts only one basic land type").toBe(19);
});

export const referredTo = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gate = alice.put("hand", "Simic Guildgate");
  const giant = bob.put("battlefield", "Hill Giant");
  const ablaze = alice.put("hand", "Gates Ablaze");

  alice.play(gate);
  expect([gate.abilities.length, gate.couldProduce()], "The Guildgate has only its two printed abilities").toEqual([
    2,
    ["U", "G"],
  ]);
  alice.cast(ablaze);
  game.resolveAll();
  expect(giant.damage, "Gates Ablaze counts it").toBe(1);
});
