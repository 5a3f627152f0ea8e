import { expect, scenario } from "judgecall";

export const about = "Panharmonicon";

export const asItEnters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Reckless Fireweaver");
  const gauntlet = alice.put("hand", "Gauntlet of Power");

  alice.cast(gauntlet);
  game.resolve();
  alice.choose("green");
  expect([gauntlet.zone, game.question], "Alice chooses one color for the Gauntlet, and isn't asked again").toEqual([
    "battlefield",
    undefined,
  ]);
  game.resolveAll();
  expect(bob.life, "The Fireweaver's triggered ability does happen twice").toBe(18);
});

export const linkedAbilities = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Panharmonicon");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  const hunter = alice.put("battlefield", "Fiend Hunter", { asEffect: true });
  alice.choose(bears);
  alice.choose(giant);
  game.resolveAll();
  game.chooseFreely(true);
  expect([bears.zone, giant.zone], "Fiend Hunter exiles two creatures").toEqual(["exile", "exile"]);
  hunter.destroy();
  game.resolveAll();
  expect([bears.zone, giant.zone], "Both return when it leaves").toEqual(["battlefield", "battlefield"]);
});

export const entersTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Reckless Fireweaver");
  alice.put("graveyard", "Panharmonicon");
  alice.put("graveyard", "Ichor Wellspring");
  const vaults = alice.put("hand", "Open the Vaults");

  alice.cast(vaults);
  game.resolveAll();
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "The Wellspring enters with Panharmonicon, and draws two cards").toHaveLength(2);
  expect(bob.life, "The Fireweaver triggers twice for each, Panharmonicon included").toBe(16);
});

export const eachAddsOne = scenario(({ game, alice }) => {
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Panharmonicon");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With two, the Visionary triggers three times").toHaveLength(3);
  game.resolveAll();
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With three, it triggers four times").toHaveLength(4);
  game.resolveAll();
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With four, it triggers five times").toHaveLength(5);
});

export const arcanist = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Panharmonicon");
  const shock = alice.put("hand", "Shock");
  const strike = alice.put("hand", "Lightning Strike");
  const arcanist = alice.put("battlefield", "Elite Arcanist", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, shock, strike);
  arcanist.summoningSick = false;

  alice.addMana("{C}{C}");
  expect(alice.canActivate(arcanist), "With Shock and Lightning Strike exiled, two mana isn't enough").toBe(false);
  alice.addMana("{C}");
  alice.activate(arcanist);
  expect(alice.manaPool, "X is 3, the sum of their mana values").toBe("");
  game.resolve();
  expect(
    game.isLegal(() => {
      alice.choose(false);
      alice.choose(false);
    }),
    "Alice may cast neither copy",
  ).toBe(true);
  expect(
    game.isLegal(() => alice.choose("Shock")),
    "She may start with Shock",
  ).toBe(true);
  alice.choose("Lightning Strike");
  alice.choose(bob);
  expect(
    game.isLegal(() => alice.choose(false)),
    "She may stop after one copy",
  ).toBe(true);
  alice.choose(true);
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "She casts both, Lightning Strike first, for 5 damage").toBe(15);
});

export const ownAndOthers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Soul Warden");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "The Visionary's own ability draws two cards").toHaveLength(2);
  expect(alice.life, "Soul Warden gains 2 life").toBe(22);
});

export const separateChoices = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Panharmonicon");
  const ring = bob.put("battlefield", "Sol Ring");

  const knight = alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(0);
  alice.choose(1);
  alice.choose(ring);
  game.resolveAll();
  expect([knight.counters("+1/+1"), ring.zone], "One trigger adds counters, and the other destroys Sol Ring").toEqual([
    2,
    "graveyard",
  ]);
});

export const separateOnResolution = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Panharmonicon");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.put("battlefield", "Reclamation Sage", { asEffect: true });
  alice.choose(ring);
  alice.choose(anthem);
  expect(
    game.stack.map((item) => item.targets[0]),
    "The Sage's two triggers have different targets",
  ).toEqual([anthem, ring]);
  game.resolveAll();
  alice.choose(false);
  alice.choose(true);
  expect([anthem.zone, ring.zone], "Alice declines one as it resolves, and accepts the other").toEqual([
    "battlefield",
    "graveyard",
  ]);
});

export const noExtraCounters = scenario(({ game, alice }) => {
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Soul Warden");

  const worker = alice.put("battlefield", "Arcbound Worker", { asEffect: true });
  game.resolveAll();
  expect(worker.counters("+1/+1"), "The Worker enters with just one counter").toBe(1);
  expect(alice.life, "Soul Warden's trigger, by contrast, happens twice").toBe(22);
});

export const opponentsCreature = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Panharmonicon");
  alice.put("battlefield", "Soul Warden");

  bob.put("battlefield", "Elvish Visionary", { asEffect: true });
  game.resolveAll();
  expect(alice.life, "Alice's Soul Warden triggers twice for Bob's creature").toBe(22);
  expect(bob.cards("hand"), "Bob's own ability triggers only once").toHaveLength(1);
});
