import { expect, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast", "Spooky Clown Mox");
  const stolen = alice.put("battlefield", "Grizzly Bears", { controller: bob });
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");
  const strider = alice.put("hand", "Stiltstrider");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(stolen);
  alice.choose("4/4");
  alice.cast(strider);
  game.resolveAll();
  alice.choose(true);
  alice.choose(strider);
  alice.choose("1/5");

  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  expect([ambassador.power, ambassador.toughness], "The sticker on the creature that Bob controls is left out").toEqual(
    [1, 5],
  );
});
