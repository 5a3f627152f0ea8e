import { expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Ironscale Hydra", "grows for each creature", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature("9/9");
  alice.playCombat(card, foe);
  expect([size(card), card.damage]).toEqual(["6/6", 0]);
});

playing("Oathsworn Knight", "sheds one counter", ({ bob, inPlay }) => {
  const card = inPlay();
  bob.creature().dealDamage(card, 9);
  expect(size(card)).toBe("3/3");
});

playing("Unbreathing Horde", "sheds one counter", ({ bob, inPlay }) => {
  const card = inPlay();
  card.addCounters("+1/+1", 3);
  bob.creature().dealDamage(card, 9);
  expect(size(card)).toBe("2/2");
});

playing("Sekki, Seasons' Guide", "turns damage into Spirits", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  bob.creature().dealDamage(card, 3);
  expect([size(card), tokens(alice).length]).toEqual(["5/5", 3]);
});

playing("Weeping Angel", "shuffles its blocker away", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature("9/9");
  alice.playCombat(card, foe);
  expect([foe.zone, card.zone]).toEqual(["library", "battlefield"]);
});

playing("Hostility", "turns burn into Elementals", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.castAndResolve("Shock", { targets: [bob] });
  expect([bob.life, tokens(alice).length]).toEqual([20, 2]);
});

playing("Armored Transport", "ignores its blockers", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  alice.playCombat(card, bob.creature("9/9"));
  expect(card.zone).toBe("battlefield");
});

playing("Wall of Vapor", "ignores what it blocks", ({ alice, bob }) => {
  const wall = bob.put("battlefield", "Wall of Vapor");
  alice.playCombat(alice.creature("9/9"), wall);
  expect(wall.zone).toBe("battlefield");
});

playing("Bronze Horse", "needs company", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  bob.castAndResolve("Shock", { targets: [card] });
  alice.creature();
  bob.castAndResolve("Shock", { targets: [card] });
  expect(card.damage).toBe(2);
});

playing("Callous Giant", "ignores three but not four", ({ bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature();
  foe.dealDamage(card, 3);
  expect(card.damage).toBe(0);
  foe.dealDamage(card, 4);
  expect(card.zone).toBe("graveyard");
});

playing("Plated Pegasus", "softens spells", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.castAndResolve("Shock", { targets: [bob] });
  expect(bob.life).toBe(19);
});

playing("Battletide Alchemist", "prevents by Clerics", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  bob.creature().dealDamage(alice, 3);
  settle(true);
  expect(alice.life).toBe(18);
});

playing("Well-Laid Plans", "spares creatures of one color", ({ bob, inPlay }) => {
  inPlay();
  const [bears, twin, giant] = ["Grizzly Bears", "Grizzly Bears", "Hill Giant"].map((name) =>
    bob.put("battlefield", name),
  );
  bears.dealDamage(twin, 1);
  bears.dealDamage(giant, 1);
  expect([twin.damage, giant.damage]).toEqual([0, 1]);
});

playing("Woolly Razorback", "thaws", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  expect(card.has("defender")).toBe(true);
  card.removeCounters("ice", 3);
  alice.playCombat(card);
  expect(bob.life).toBe(13);
});

playing("Armament of Nyx", "disarms a plain creature", ({ alice, bob, inPlay }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  alice.playCombat(elf);
  expect(bob.life).toBe(20);
});

playing("Treacherous Link", "passes damage to the controller", ({ alice, bob, inPlay }) => {
  const foe = bob.creature();
  inPlay({ attachedTo: foe });
  alice.castAndResolve("Shock", { targets: [foe] });
  expect([foe.damage, bob.life]).toEqual([0, 18]);
});

playing("Forethought Amulet", "caps burn", ({ alice, bob, inPlay }) => {
  inPlay();
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect(alice.life).toBe(18);
});

playing("Mechanized Warfare", "adds to red damage", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.castAndResolve("Shock", { targets: [bob] });
  expect(bob.life).toBe(17);
});

playing("Inquisitor's Flail", "doubles both ways", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const [elf, foe] = [alice.creature("1/9"), bob.creature("2/9")];
  card.attachTo(elf);
  alice.playCombat(elf, foe);
  expect([elf.damage, foe.damage]).toEqual([4, 2]);
});

playing("Goldnight Castigator", "doubles to you and to itself", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature();
  foe.dealDamage(alice, 1);
  foe.dealDamage(card, 2);
  expect([alice.life, card.damage]).toEqual([18, 4]);
});
