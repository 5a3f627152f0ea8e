import { expect, scenario } from "judgecall";

export const about = "Moonmist";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Xenograft");
  alice.choose("Human");
  const delver = alice.put("library", "Delver of Secrets");
  const summons = alice.put("hand", "Soul Summons");
  const moonmist = alice.put("hand", "Moonmist");
  const second = alice.put("hand", "Moonmist");

  alice.cast(summons);
  game.resolveAll();
  expect(delver.faceDown, "The double-faced card enters face down").toBe(true);

  alice.cast(moonmist);
  game.resolveAll();
  expect(
    [delver.is("Human"), delver.faceDown, delver.power],
    "Though it is a Human, Moonmist doesn't transform it",
  ).toEqual([true, true, 2]);

  alice.turnFaceUp(delver);
  expect(delver.name, "For its mana cost it turns up, front face showing").toBe("Delver of Secrets");

  alice.cast(second);
  game.resolveAll();
  expect(delver.name, "Now it can transform").toBe("Insectile Aberration");
});
