import { expect, scenario } from "judgecall";

export const about = "Glistener Elf";

export default scenario(({ game, alice, bob }) => {
  const elf = alice.put("battlefield", "Glistener Elf");
  const skulldweller = alice.put("battlefield", "Bilious Skulldweller");

  alice.attack(elf, skulldweller);
  game.advanceTo("postcombat main");
  expect([bob.life, bob.poison], "Each gives one poison, and only the toxic creature costs Bob life").toEqual([19, 2]);
});
