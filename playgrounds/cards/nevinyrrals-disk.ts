import { expect, scenario } from "judgecall";

export const about = "Nevinyrral's Disk";

export const destroyedNotSacrificed = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Nevinyrral's Disk");

  alice.activate(first);
  expect(first.zone, "The Disk is still there while its ability is on the stack").toBe("battlefield");
  game.resolve();
  expect(first.zone, "It is destroyed as the ability resolves").toBe("graveyard");

  const second = alice.put("battlefield", "Nevinyrral's Disk");
  const jar = alice.put("battlefield", "Welding Jar");
  alice.activate(second);
  alice.activate(jar, { targets: [second] });
  game.resolveAll();
  expect(second.zone, "A Disk regenerated in response stays").toBe("battlefield");

  second.untap();
  alice.activate(second);
  alice.cast(alice.put("hand", "Heroic Intervention"));
  game.resolveAll();
  expect(second.zone, "So does one made indestructible").toBe("battlefield");
});
