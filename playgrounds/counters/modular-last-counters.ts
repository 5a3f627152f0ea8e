import { expect, scenario } from "judgecall";

export const about = "Arcbound Worker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const worker = alice.put("battlefield", "Arcbound Worker");
  const myr = alice.put("battlefield", "Alpha Myr");
  const scar = bob.put("hand", "Scar");

  bob.cast(scar, { targets: [worker] });
  game.resolveAll();
  alice.choose(true);
  expect(
    [worker.zone, myr.counters("+1/+1")],
    "Killed by a -1/-1 counter, the Worker still passes on its +1/+1 counter",
  ).toEqual(["graveyard", 1]);
});
