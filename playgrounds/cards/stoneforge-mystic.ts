import { expect, scenario } from "judgecall";

export const about = "Stoneforge Mystic";

export const anyEquipment = scenario(({ game, alice }) => {
  game.supplyMana();
  const hammer = alice.put("hand", "Colossus Hammer");
  const splitter = alice.put("library", "Bonesplitter");
  const mystic = alice.put("battlefield", "Stoneforge Mystic", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, splitter);
  mystic.summoningSick = false;

  alice.activate(mystic);
  game.resolveAll();
  game.chooseFreely(true, hammer);
  expect([splitter.zone, hammer.zone], "Alice fetched Bonesplitter, but puts in the Hammer").toEqual([
    "hand",
    "battlefield",
  ]);
  expect(hammer.attachedTo, "It is attached to nothing").toBeUndefined();
});
