import { expect, scenario } from "judgecall";

export const about = "Skitter Eel";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const eel = alice.put("battlefield", "Skitter Eel", { counters: { "+1/+1": 1 } });
  const scar = alice.put("hand", "Scar");

  alice.activate(eel);
  game.resolveAll();
  expect(eel.counters("+1/+1"), "With any +1/+1 counter the Eel may adapt, but gets nothing").toBe(1);

  alice.cast(scar, { targets: [eel] });
  game.resolveAll();
  alice.activate(eel);
  game.resolveAll();
  expect(eel.counters("+1/+1"), "Once that counter is cancelled, adapting works").toBe(2);
});
