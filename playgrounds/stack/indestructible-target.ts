import { expect, scenario } from "judgecall";

export const about = ["Beast Within", "Generous Gift", "Feed the Swarm"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const myr = bob.put("battlefield", "Darksteel Myr");
  const beastWithin = alice.put("hand", "Beast Within");
  const generousGift = alice.put("hand", "Generous Gift");
  const feedTheSwarm = alice.put("hand", "Feed the Swarm");

  alice.cast(beastWithin, { targets: [myr] });
  game.resolveAll();
  expect(myr.zone, "The indestructible Myr stays").toBe("battlefield");
  expect(bob.cards("battlefield").length, "Bob gets a Beast all the same").toBe(2);

  alice.cast(generousGift, { targets: [myr] });
  game.resolveAll();
  expect(bob.cards("battlefield").length, "Generous Gift gives him an Elephant too").toBe(3);

  alice.cast(feedTheSwarm, { targets: [myr] });
  game.resolveAll();
  expect(alice.life, "Feed the Swarm costs Alice 3 life for nothing").toBe(17);
});
