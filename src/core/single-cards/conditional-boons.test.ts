import { expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Call to Arms", "lasts while the color leads", ({ alice, bob, inPlay, settle }) => {
  const [knight] = [alice.creature("1/1", "", { cost: "{W}" }), bob.put("battlefield", "Grizzly Bears")];
  const card = inPlay();
  settle("G");
  expect(size(knight)).toBe("2/2");
  bob.put("battlefield", "Hill Giant", { asEffect: true });
  settle();
  expect(card.zone).toBe("graveyard");
});

playing("Sliver Legion", "counts the other Slivers", ({ bob, inPlay }) => {
  inPlay();
  expect(size(bob.creature("1/1 Sliver"))).toBe("2/2");
});

playing("Rampaging Cyclops", "shrinks against two blockers", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foes = [bob.creature(), bob.creature()];
  alice.attack(card);
  bob.block([foes[0], card], [foes[1], card]);
  expect(size(card)).toBe("2/4");
});

playing("War Historian", "attacking a player isn't enough", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.attack(card);
  expect(card.has("indestructible")).toBe(false);
});

playing("Hellkite Hatchling", "flies once it has devoured", ({ alice, settle }) => {
  const elf = alice.creature();
  const card = alice.castAndResolve("Hellkite Hatchling");
  settle([elf]);
  expect(card.has("flying")).toBe(true);
});

playing("Pledge of Loyalty", "stays on despite protection from white", ({ game, alice, bob, inPlay }) => {
  const elf = alice.creature();
  const card = inPlay({ attachedTo: elf });
  game.checkStateBasedActions();
  expect([card.zone, bob.canCast(bob.put("hand", "Swords to Plowshares"))]).toEqual(["battlefield", false]);
});

playing("Empty-Shrine Kannushi", "is protected from your colors", ({ bob, inPlay }) => {
  const card = inPlay();
  expect(
    ["Swords to Plowshares", "Shock"].map((name) => bob.canCast(bob.put("hand", name), { targets: [card] })),
  ).toEqual([false, true]);
});

playing("Earnest Fellowship", "protects from a creature's own color", ({ alice, bob, inPlay }) => {
  inPlay();
  const targets = [alice.put("battlefield", "Hill Giant")];
  expect(["Swords to Plowshares", "Shock"].map((name) => bob.canCast(bob.put("hand", name), { targets }))).toEqual([
    true,
    false,
  ]);
});

playing("Lord of the Nazgûl", "ignores Ring-bearers", ({ bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature();
  bob.ringBearer = foe;
  foe.dealDamage(card, 1);
  expect(card.damage).toBe(0);
});

playing("Kitsune Riftwalker", "ignores Spirits and Arcane", ({ bob, inPlay }) => {
  const card = inPlay();
  bob.creature("1/1 Spirit").dealDamage(card, 1);
  expect([
    card.damage,
    bob.canCast(bob.spell("Tap target creature.", { type: "Instant — Arcane" }), { targets: [card] }),
  ]).toEqual([0, false]);
});

playing("On Wings of Gold", "lifts Zombies", ({ alice, inPlay }) => {
  inPlay();
  expect([size(alice.creature("2/2 Zombie")), size(alice.creature())]).toEqual(["3/3", "2/2"]);
});

playing("Shield of Kaldra", "guards itself", ({ inPlay }) => {
  const card = inPlay();
  expect(card.has("indestructible")).toBe(true);
});

playing("Domineer", "takes control", ({ alice, bob, inPlay }) => {
  const thopter = bob.put("battlefield", "Ornithopter");
  inPlay({ attachedTo: thopter });
  expect(thopter.controller).toBe(alice);
});

playing("Frost Fair Lure Fish", "slips past Humans", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature("1/1 Human");
  alice.attack(card);
  expect(bob.canBlock([foe, card])).toBe(false);
});

playing("Kosei, Penitent Warlord", "draws when fully dressed", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  card.addCounters("+1/+1");
  alice.aura(card, "");
  alice.permanent("Artifact — Equipment", "", { attachedTo: card });
  alice.playCombat(card);
  expect([alice.cards("hand").length, bob.life]).toEqual([1, 19]);
});

playing("Scion of Draco", "gives by color", ({ alice, inPlay }) => {
  inPlay();
  const bears = alice.put("battlefield", "Grizzly Bears");
  expect([bears.has("trample"), bears.has("hexproof")]).toEqual([true, false]);
});

playing("Magnigoth Treefolk", "walks your land types", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature();
  bob.put("battlefield", "Island");
  alice.attack(card);
  expect(bob.canBlock([foe, card])).toBe(true);
  alice.put("battlefield", "Island");
  expect(bob.canBlock([foe, card])).toBe(false);
});

playing("Traveler's Cloak", "walks the chosen land type", ({ alice, bob, inPlay, settle }) => {
  const [elf, foe] = [alice.creature(), bob.creature()];
  inPlay({ attachedTo: elf });
  settle("Gate");
  bob.permanent("Land — Gate");
  alice.attack(elf);
  expect(bob.canBlock([foe, elf])).toBe(false);
});

playing("Light from Within", "counts each creature's own symbols", ({ alice, inPlay }) => {
  inPlay();
  expect(["{W}{W/U}", "{G}"].map((cost) => size(alice.creature("1/1", "", { cost })))).toEqual(["3/3", "1/1"]);
});

playing("Heroic Defiance", "is off for the commonest color", ({ alice, bob, inPlay }) => {
  const elf = alice.put("battlefield", "Grizzly Bears");
  inPlay({ attachedTo: elf });
  expect(size(elf)).toEqual("2/2");
  for (const name of ["Hill Giant", "Hill Giant"]) bob.put("battlefield", name);
  expect(size(elf)).toEqual("5/5");
});

playing("Goham Djinn", "shrinks while black leads", ({ bob, inPlay }) => {
  const card = inPlay();
  expect(size(card)).toEqual("3/3");
  for (const name of ["Hill Giant", "Hill Giant"]) bob.put("battlefield", name);
  expect(size(card)).toEqual("5/5");
});

playing("Face of Divinity", "needs another Aura", ({ alice, bob, inPlay }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  expect(elf.has("lifelink")).toEqual(false);
  bob.aura(elf, "");
  expect(elf.has("lifelink")).toEqual(true);
});

playing("Dog Umbra", "is armor only on your own creature", ({ alice, bob, inPlay }) => {
  const elf = alice.creature();
  const card = inPlay({ attachedTo: elf });
  expect(card.has("umbra armor")).toEqual(true);
  elf.controller = bob;
  expect(card.has("umbra armor")).toEqual(false);
});

playing("Mishra's Domination", "helps only your own creature", ({ alice, bob, inPlay }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  expect(size(elf)).toEqual("4/4");
  elf.controller = bob;
  expect(size(elf)).toEqual("2/2");
});

playing("Relic Axe", "suits a Warrior", ({ alice, inPlay }) => {
  const card = inPlay();
  card.attachTo(alice.creature());
  expect(size(card.attachedTo)).toEqual("3/3");
  card.attachTo(alice.creature("2/2 Warrior"));
  expect(size(card.attachedTo)).toEqual("4/3");
});

playing("Mind Carver", "grows with a full graveyard", ({ alice, bob, inPlay }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  expect(size(elf)).toEqual("3/2");
  for (let made = 0; made < 8; made++) bob.put("graveyard", "Island");
  expect(size(elf)).toEqual("5/3");
});

playing("So Tiny", "shrinks more with a full graveyard", ({ alice, inPlay }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  expect(size(elf)).toEqual("0/2");
  for (let made = 0; made < 7; made++) alice.put("graveyard", "Island");
  expect(size(elf)).toEqual("-4/2");
});

playing("Homarid", "follows the tide", ({ inPlay }) => {
  const card = inPlay();
  expect(size(card)).toEqual("1/1");
  card.addCounters("tide", 2);
  expect(size(card)).toEqual("3/3");
});

playing("Karsus Depthguard", "attacks at power 5", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(alice.canAttack(card)).toEqual(false);
  card.addCounters("+1/+1");
  expect(alice.canAttack(card)).toEqual(true);
});

playing("Deadly Wanderings", "needs a lone creature", ({ alice, inPlay }) => {
  inPlay();
  const elf = alice.creature();
  expect(size(elf)).toEqual("4/2");
  alice.creature();
  expect(size(elf)).toEqual("2/2");
});

playing("Homicidal Seclusion", "needs a lone creature", ({ alice, inPlay }) => {
  inPlay();
  const elf = alice.creature();
  expect(size(elf)).toEqual("5/3");
  alice.creature();
  expect(size(elf)).toEqual("2/2");
});

playing("Bloodfire Enforcers", "needs both kinds of card", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.put("graveyard", "Shock");
  expect(card.has("trample")).toEqual(false);
  alice.spell("Draw a card.", { zone: "graveyard", type: "Sorcery" });
  expect(card.has("trample")).toEqual(true);
});

playing("Common Cause", "needs one shared color", ({ alice, bob, inPlay }) => {
  inPlay();
  const bears = alice.put("battlefield", "Grizzly Bears");
  expect(size(bears)).toEqual("4/4");
  bob.put("battlefield", "Hill Giant");
  expect(size(bears)).toEqual("2/2");
});

playing("Timber Paladin", "counts its Auras", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.aura(card, "");
  expect(size(card)).toEqual("3/3");
  alice.aura(card, "");
  expect(size(card)).toEqual("5/5");
});

playing("Archon of the Wild Rose", "needs your own Aura", ({ alice, bob, inPlay }) => {
  inPlay();
  const elf = alice.creature();
  bob.aura(elf, "");
  expect(size(elf)).toEqual("2/2");
  alice.aura(elf, "");
  expect(size(elf)).toEqual("4/4");
});

playing("Tenacious Hunter", "watches for -1/-1 counters", ({ bob, inPlay }) => {
  const card = inPlay();
  expect(card.has("deathtouch")).toEqual(false);
  bob.creature().addCounters("-1/-1");
  expect(card.has("deathtouch")).toEqual(true);
});

playing("Champion's Drake", "needs three levels on one creature", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(size(card)).toEqual("1/1");
  alice.creature().addCounters("level", 3);
  expect(size(card)).toEqual("4/4");
});

playing("Sigardian Paladin", "remembers a counter", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  expect(card.has("lifelink")).toEqual(false);
  alice.effect("Put a +1/+1 counter on target creature.", bob.creature());
  expect(card.has("lifelink")).toEqual(true);
});

playing("Multiclass Baldric", "goes by the party", ({ alice, inPlay }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  expect(elf.has("deathtouch")).toEqual(false);
  alice.creature("1/1 Rogue");
  expect(elf.has("deathtouch")).toEqual(true);
});

playing("Tribal Golem", "regenerates with a Zombie", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(alice.canActivate(card)).toEqual(false);
  alice.creature("1/1 Zombie");
  expect(alice.canActivate(card)).toEqual(true);
});

playing("Tek", "goes by lands", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(size(card)).toEqual("2/2");
  alice.put("battlefield", "Swamp");
  expect(size(card)).toEqual("4/2");
});

playing("Elenda, Saint of Dusk", "grows in two steps", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.life = 21;
  expect(size(card)).toEqual("5/5");
  alice.life = 30;
  expect(size(card)).toEqual("10/10");
});

playing("Anya, Merciless Angel", "needs less than half", ({ bob, inPlay }) => {
  const card = inPlay();
  bob.life = 10;
  expect(size(card)).toEqual("4/4");
  bob.life = 9;
  expect(size(card)).toEqual("7/7");
});

playing("Adamaro, First to Desire", "is as big as the biggest hand", ({ bob, inPlay }) => {
  const card = inPlay();
  bob.put("hand", "Island");
  expect(size(card)).toEqual("1/1");
  bob.put("hand", "Island");
  expect(size(card)).toEqual("2/2");
});

playing("Ardent Recruit", "has metalcraft", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(size(card)).toEqual("1/1");
  for (let made = 0; made < 3; made++) alice.permanent("Artifact");
  expect(size(card)).toEqual("3/3");
});

playing("Spire Serpent", "has metalcraft", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(alice.canAttack(card)).toEqual(false);
  for (let made = 0; made < 3; made++) alice.permanent("Artifact");
  expect(alice.canAttack(card)).toEqual(true);
});

playing("Omnath, Locus of Mana", "counts unspent green mana", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(size(card)).toEqual("1/1");
  alice.addMana("{G}{G}{R}");
  expect(size(card)).toEqual("3/3");
});
