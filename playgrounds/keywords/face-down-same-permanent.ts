import { expect, scenario } from "judgecall";

export const about = "Glacial Stalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stalker = alice.put("battlefield", "Glacial Stalker", { faceDown: true, tapped: true });
  const aura = alice.put("battlefield", "Holy Strength", { attachedTo: stalker });
  const sword = alice.put("battlefield", "Bonesplitter", { attachedTo: stalker });
  const untapped = alice.put("battlefield", "War Behemoth");
  const growth = alice.put("hand", "Giant Growth");
  const first = bob.put("hand", "Backslide");
  const second = bob.put("hand", "Backslide");

  alice.cast(growth, { targets: [stalker] });
  alice.turnFaceUp(stalker);
  game.resolveAll();
  expect(stalker.tapped, "Turned face up, it is still tapped").toBe(true);
  expect([aura.attachedTo, sword.attachedTo], "Its Aura and Equipment stay on").toEqual([stalker, stalker]);
  expect(stalker.power, "Giant Growth still finds it, for 4 + 1 + 2 + 3 power").toBe(10);

  bob.cast(first, { targets: [stalker] });
  game.resolveAll();
  bob.cast(second, { targets: [untapped] });
  game.resolveAll();
  expect(
    [stalker.faceDown, stalker.tapped, stalker.power],
    "Turned face down again, it is still tapped and keeps every bonus",
  ).toEqual([true, true, 8]);
  expect([untapped.faceDown, untapped.tapped], "An untapped creature turned face down stays untapped").toEqual([
    true,
    false,
  ]);
});
