import { expect, scenario } from "judgecall";

export const about = ["Fling", "Feed the Swarm"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const wurm = bob.put("battlefield", "Craw Wurm");
  const clone = bob.put("battlefield", "Clone");
  bob.choose(true);
  bob.choose(wurm);
  const fling = alice.put("hand", "Fling");
  const feedTheSwarm = alice.put("hand", "Feed the Swarm");

  alice.cast(fling, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "The flung Bears deal 4, counters included").toBe(16);

  alice.cast(feedTheSwarm, { targets: [clone] });
  game.resolveAll();
  expect(alice.life, "Alice loses 6 for a Clone that was a Craw Wurm, not Clone's own 4").toBe(14);
});
