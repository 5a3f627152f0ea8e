import { expect, scenario } from "judgecall";

export const about = "Mother of Runes";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const runes = alice.put("battlefield", "Mother of Runes");
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });

  alice.activate(runes, { targets: [bears] });
  game.resolveAll();
  alice.choose("white");
  expect(pacifism.zone, "Protection from white sheds Pacifism").toBe("graveyard");
});
