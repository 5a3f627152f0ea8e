import { expect, scenario } from "judgecall";

export const about = "Boon of Safety";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { shield: 2 } });
  const wurm = alice.put("battlefield", "Craw Wurm", { counters: { shield: 1 } });
  const boon = alice.put("hand", "Boon of Safety");
  const again = alice.put("hand", "Boon of Safety");
  const rats = bob.put("battlefield", "Typhoid Rats");
  const crack = bob.put("hand", "Skullcrack");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");
  const fire = bob.put("hand", "Soul's Fire");

  alice.cast(boon, { targets: [wurm] });
  game.resolve();
  alice.choose([]);
  bob.cast(crack, { targets: [alice] });
  game.resolveAll();
  bob.cast(first, { targets: [wurm] });
  game.resolveAll();
  expect(
    [wurm.damage, wurm.counters("shield")],
    "After Skullcrack the damage is dealt and a counter still goes",
  ).toEqual([2, 1]);

  bob.cast(second, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Lethal damage kills the Bears with a shield counter to spare").toBe("graveyard");

  alice.cast(again, { targets: [wurm] });
  game.resolve();
  alice.choose([]);
  bob.cast(fire, { targets: [rats, wurm] });
  game.resolveAll();
  expect(wurm.zone, "So does 1 deathtouch damage to a twice-shielded Wurm").toBe("graveyard");
});
