import { expect, scenario } from "judgecall";

export const about = "Karn, the Great Creator";

export const onlyActivated = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Karn, the Great Creator");
  const stone = alice.put("battlefield", "Mind Stone");
  const splitter = alice.put("battlefield", "Bonesplitter");
  alice.put("battlefield", "Grizzly Bears");

  expect(
    [alice.canActivate(stone, { ability: 1 }), alice.canActivate(splitter)],
    "Alice can't use her Mind Stone or equip Bonesplitter",
  ).toEqual([false, false]);
  alice.cast(alice.put("hand", "Ichor Wellspring"));
  game.resolveAll();
  expect(alice.cards("hand"), "Her Wellspring's trigger still draws a card").toHaveLength(1);
});

export const otherZones = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Karn, the Great Creator");
  const stone = alice.put("battlefield", "Mind Stone");
  const crystal = alice.put("hand", "Indatha Crystal");

  expect(alice.canActivate(stone), "Karn stops Alice's Mind Stone on the battlefield").toBe(false);
  alice.activate(crystal, { ability: 1 });
  game.chooseFreely();
  game.resolveAll();
  expect([crystal.zone, alice.cards("hand").length], "She can still cycle an artifact card from her hand").toEqual([
    "graveyard",
    1,
  ]);
});

export const faceDown = scenario(({ game, alice }) => {
  const karn = alice.put("battlefield", "Karn, the Great Creator");
  const ring = alice.put("exile", "Sol Ring");
  ring.faceDown = true;
  const stone = alice.put("exile", "Mind Stone");
  alice.put("exile", "Ornithopter");

  alice.activate(karn, { ability: 1 });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(ring)),
    "Alice can't choose her face-down Sol Ring",
  ).toBe(false);
  alice.choose(stone);
  expect(stone.zone, "She can take the face-up Mind Stone").toBe("hand");
});
