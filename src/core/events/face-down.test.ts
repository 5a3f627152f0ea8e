import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("Ixidron turns creatures down before they can trigger, but not double-faced ones", ({ game, alice, bob }) => {
  game.supplyMana();
  const warden = bob.put("battlefield", "Soul Warden");
  const delver = bob.put("battlefield", "Delver of Secrets");
  const ixidron = alice.castAndResolve("Ixidron");
  expect([warden.faceDown, delver.faceDown, size(ixidron), bob.life]).toEqual([true, false, "1/1", 20]);
});

test("Reality Shift's manifested instant stays face down", ({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = bob.put("library", "Lightning Bolt");
  alice.castAndResolve("Reality Shift", { targets: [bob.put("battlefield", "Grizzly Bears")] });
  expect(size(bolt)).toBe("2/2");
  expectIllegal(() => bob.turnFaceUp(bolt));
  bob.castAndResolve("Cloudshift", { targets: [bolt] });
  expect(bolt.zone).toBe("exile");
});

test("A Clone of a face-down creature is a face-up nameless 2/2", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Exalted Angel", { faceDown: true });
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  expect([size(clone), clone.faceDown, clone.manaValue, clone.colors]).toEqual(["2/2", false, 0, []]);
});

test("Humility stops a morph from turning up", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Humility");
  const angel = alice.put("battlefield", "Exalted Angel", { faceDown: true });
  expectIllegal(() => alice.turnFaceUp(angel));
});

test("Cryptic Pursuit doesn't let a creature card be cast", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Cryptic Pursuit");
  const bears = alice.put("battlefield", "Grizzly Bears", { faceDown: true });
  bob.castAndResolve("Murder", { targets: [bears] });
  expectIllegal(() => alice.cast(bears));
});
