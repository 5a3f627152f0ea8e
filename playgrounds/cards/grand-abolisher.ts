import { expect, scenario } from "judgecall";

export const about = "Grand Abolisher";

export const triggersStillWork = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Grand Abolisher");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  bob.put("battlefield", "Soul Warden");
  bob.put("battlefield", "Glorious Anthem");

  expect(bob.canActivate(sorcerer), "On Alice's turn, Bob can't activate his Sorcerer").toBe(false);
  expect(sorcerer.power, "His Anthem still gives it +1/+1").toBe(2);
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  expect(bob.life, "His Soul Warden still triggers").toBe(21);
});

export const otherZones = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grand Abolisher");
  const ring = bob.put("battlefield", "Sol Ring");
  const castOut = bob.put("hand", "Cast Out");
  const sojourner = bob.put("hand", "Yoked Plowbeast");
  const signpost = bob.put("hand", "Indatha Crystal");
  const skeleton = bob.put("graveyard", "Reassembling Skeleton");

  expect(bob.canActivate(ring), "Bob can't tap the Sol Ring that is on the battlefield").toBe(false);
  expect(bob.canActivate(castOut), "He can cycle an enchantment card").toBe(true);
  expect(bob.canActivate(sojourner), "He can cycle a creature card").toBe(true);
  expect(bob.canActivate(signpost, { ability: 1 }), "He can cycle an artifact card").toBe(true);
  bob.activate(skeleton);
  game.resolveAll();
  expect(skeleton.zone, "He returns the Skeleton from his graveyard").toBe("battlefield");
});
