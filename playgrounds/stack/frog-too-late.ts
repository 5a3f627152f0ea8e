import { expect, scenario } from "judgecall";

export const about = "Turn to Frog";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goblin = alice.put("battlefield", "Spikeshot Goblin");
  const ram = alice.put("battlefield", "Nyx-Fleece Ram");
  const turnToFrog = bob.put("hand", "Turn to Frog");
  const visionary = alice.put("hand", "Elvish Visionary");
  const secondTurnToFrog = bob.put("hand", "Turn to Frog");
  const thirdTurnToFrog = bob.put("hand", "Turn to Frog");

  alice.activate(goblin, { targets: [bob] });
  bob.cast(turnToFrog, { targets: [goblin] });
  game.resolveAll();
  expect(bob.life, "The Goblin is a Frog, but its activated ability resolves").toBe(19);

  alice.cast(visionary);
  game.resolve();
  bob.cast(secondTurnToFrog, { targets: [visionary] });
  game.resolveAll();
  expect(alice.cards("hand"), "The Visionary triggers before Bob can act, and Alice draws").toEqual(["Wastes"]);

  game.advanceTo("upkeep", alice);
  bob.cast(thirdTurnToFrog, { targets: [ram] });
  game.resolveAll();
  expect(alice.life, "Bob's first chance in her upkeep is too late to stop the Ram's trigger").toBe(21);
});
