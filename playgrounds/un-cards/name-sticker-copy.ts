import { expect, scenario } from "judgecall";

export const about = ["Chicken Troupe", "Witness Protection"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Eldrazi Guacamole Tightrope");
  const betrays = alice.put("battlefield", "It That Betrays");
  const troupe = alice.put("hand", "Chicken Troupe");
  const mirrorweave = alice.put("hand", "Mirrorweave");
  const seeker = bob.put("battlefield", "Seeker of the Way");

  alice.cast(troupe);
  game.resolveAll();
  alice.choose(true);
  alice.choose(betrays);
  alice.choose("Eldrazi");
  alice.choose(3);
  expect(betrays.name, "The sticker goes after the third word").toBe("It That Betrays Eldrazi");

  alice.cast(mirrorweave, { targets: [seeker] });
  game.resolveAll();
  expect(betrays.name, "As a copy of the Seeker, it still has it after the third word").toBe(
    "Seeker of the Eldrazi Way",
  );

  bob.put("battlefield", "Witness Protection", { attachedTo: betrays });
  expect(betrays.name, "The later Witness Protection leaves no trace of the sticker").toBe("Legitimate Businessperson");
});
