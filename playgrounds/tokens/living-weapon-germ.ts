import { expect, scenario } from "judgecall";

export const about = "Batterskull";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mentor of the Meek");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const skull = alice.put("hand", "Batterskull");

  alice.cast(skull);
  game.resolve();
  game.resolve();
  const germ = alice.card("Phyrexian Germ");
  expect([skull.attachedTo, [germ.power, germ.toughness]], "The Germ is equipped in time, and lives as a 4/4").toEqual([
    germ,
    [4, 4],
  ]);
  expect(
    game.stack.map((item) => item.source.name),
    "The Mentor saw a 0/0 enter",
  ).toEqual(["Mentor of the Meek"]);

  game.resolve();
  alice.choose(false);
  alice.activate(skull, { ability: 1, targets: [bears] });
  game.resolveAll();
  expect([bears.power, germ.exists], "When Alice moves the Equipment, the Germ dies").toEqual([6, false]);

  alice.put("battlefield", "Glorious Anthem");
  const second = alice.put("hand", "Batterskull");
  alice.cast(second);
  game.resolveAll();
  alice.choose(false);
  const survivor = alice.card("Phyrexian Germ");
  alice.activate(second, { ability: 1, targets: [bears] });
  game.resolveAll();
  expect([survivor.exists, survivor.toughness], "Under an Anthem, a Germ survives without it").toEqual([true, 1]);
});
