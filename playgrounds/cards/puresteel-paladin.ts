import { expect, scenario } from "judgecall";

export const about = "Puresteel Paladin";

export const alreadyActivated = scenario(({ game, alice }) => {
  const paladin = alice.put("battlefield", "Puresteel Paladin");
  const hammer = alice.put("battlefield", "Colossus Hammer");
  const thopter = alice.put("battlefield", "Ornithopter");
  const wellspring = alice.put("battlefield", "Ichor Wellspring");

  alice.activate(hammer, { ability: 1, targets: [thopter] });
  paladin.destroy();
  wellspring.moveTo("hand", { asEffect: true });
  game.resolveAll();
  expect(hammer.attachedTo, "With the Paladin dead and only two artifacts left, the Hammer is still attached").toBe(
    thopter,
  );
});

export const ownEquipCost = scenario(({ game, alice }) => {
  const paladin = alice.put("battlefield", "Puresteel Paladin");
  const splitter = alice.put("battlefield", "Bonesplitter");
  const thopter = alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Memnite");

  alice.activate(splitter, { ability: 1, targets: [thopter] });
  game.resolveAll();
  expect(splitter.attachedTo, "Alice can equip for free").toBe(thopter);
  alice.addMana("{W}");
  alice.activate(splitter, { ability: 0, targets: [paladin] });
  game.resolveAll();
  expect([splitter.attachedTo, alice.manaPool], "She can also pay one mana for its own equip ability").toEqual([
    paladin,
    "",
  ]);
});
