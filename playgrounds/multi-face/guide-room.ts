import { expect, scenario } from "judgecall";

export const about = "Bottomless Pool // Locker Room";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const room = alice.put("hand", "Bottomless Pool // Locker Room");

  expect(room.manaValue, "In Alice's hand the Room has the mana value of both halves").toBe(6);

  alice.cast(room, { face: "Locker Room" });
  game.resolveAll();
  expect(room.manaValue, "On the battlefield only the unlocked door counts").toBe(5);
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.use(room, "unlock");
  alice.choose([bears]);
  game.resolveAll();
  expect(bears.zone, "Unlocking the other door triggers its ability").toBe("hand");
});
