import { expect, scenario } from "judgecall";

export const about = "Erebor Flamesmith";

export const beforeTheSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Erebor Flamesmith");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  game.resolve();
  expect([bob.life, divination.zone], "Bob takes 1 damage with Divination still on the stack").toEqual([19, "stack"]);
});
