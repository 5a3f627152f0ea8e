import { expect, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");
  const murder = bob.put("hand", "Murder");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("4/4");
  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  bob.cast(murder, { targets: [bears] });
  game.resolve();

  game.advanceTo("beginning of combat", bob);
  game.resolve();
  alice.choose(false);
  expect([ambassador.power, ambassador.toughness], "In the next turn, with the Bears dead, it is still 4/4").toEqual([
    4, 4,
  ]);

  bob.cast(unsummon, { targets: [ambassador] });
  game.resolve();
  game.advanceTo("precombat main", alice);
  alice.cast(ambassador);
  game.resolve();
  expect([ambassador.power, ambassador.toughness], "After leaving the battlefield, it comes back as a 3/3").toEqual([
    3, 3,
  ]);
});
