import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Umbral Mantle";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elves = alice.put("battlefield", "Llanowar Elves");
  alice.put("battlefield", "Umbral Mantle", { attachedTo: elves });

  expectIllegal(() => alice.activate(elves, { ability: 1 }), "107.6", "The untapped Elves can't pay {Q}");

  alice.activate(elves, { ability: 0 });
  alice.activate(elves, { ability: 1 });
  expect(elves.tapped, "Once tapped they can, and they untap before Bob can respond").toBe(false);
  game.resolve();
  expect(elves.power, "The ability resolves, for +2/+2").toBe(3);
});
