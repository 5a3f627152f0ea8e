import { expect, scenario } from "judgecall";

export const about = "Clever Impersonator";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tusk = bob.put("battlefield", "Thragtusk");
  const triskelion = bob.put("battlefield", "Triskelion");
  const banner = bob.put("battlefield", "Patchwork Banner");
  bob.choose("Elf");

  alice.cast(alice.put("hand", "Clever Impersonator"));
  game.resolveAll();
  alice.choose(tusk);
  expect(alice.life, "Copying Thragtusk gains Alice 5 life").toBe(25);
  alice.cast(alice.put("hand", "Clever Impersonator"));
  game.resolve();
  alice.choose(triskelion);
  expect(alice.card("Triskelion").counters("+1/+1"), "A copy of Triskelion enters with three counters").toBe(3);
  alice.cast(alice.put("hand", "Clever Impersonator"));
  game.resolve();
  alice.choose(banner);
  alice.choose("Beast");
  expect(
    alice.card("Thragtusk").power,
    "As a copy of the Banner enters she chooses Beast, so her Thragtusk grows",
  ).toBe(6);
});

export const onlyWhatIsPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel", { tapped: true, counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Rancor", { attachedTo: angel });
  bob.put("battlefield", "Bonesplitter", { attachedTo: angel });
  const impersonator = alice.put("hand", "Clever Impersonator");

  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [angel] });
  game.resolve();
  alice.cast(impersonator);
  game.resolve();
  alice.choose(angel);
  expect(
    [impersonator.power, impersonator.toughness, impersonator.tapped],
    "The copy is an untapped 4/4, with no counter, Aura or Equipment",
  ).toEqual([4, 4, false]);
  expect(
    [impersonator.colors, impersonator.is("Angel"), impersonator.has("flying")],
    "It is a white Angel with flying, though the original has become a blue Frog without it",
  ).toEqual([["W"], true, true]);
});

export const planeswalker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = bob.put("battlefield", "Jace Beleren", { counters: { loyalty: 9 } });
  const impersonator = alice.put("hand", "Clever Impersonator");

  alice.cast(impersonator);
  game.resolve();
  alice.choose(jace);
  expect(impersonator.counters("loyalty"), "Bob's Jace has 9 loyalty, but the copy gets the printed 3").toBe(3);
});

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const angel = alice.put("graveyard", "Serra Angel");
  const impersonator = alice.put("graveyard", "Clever Impersonator");

  alice.cast(alice.put("hand", "Rise of the Dark Realms"));
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(angel)),
    "It can't copy the Angel that returns with it",
  ).toBe(false);
  alice.choose(bears);
  expect(
    [impersonator.name, angel.zone],
    "It copies the Bears, which were there already, as the Angel arrives",
  ).toEqual(["Grizzly Bears", "battlefield"]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const first = bob.put("battlefield", "Clever Impersonator");
  bob.choose(ring);
  const second = alice.put("hand", "Clever Impersonator");

  alice.cast(second);
  game.resolve();
  alice.choose(first);
  expect(second.name, "Alice copies Bob's Impersonator, and gets a Sol Ring").toBe("Sol Ring");
});

export const copyingAToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const impersonator = alice.put("hand", "Clever Impersonator");

  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolve();
  const elephant = alice.card("Elephant Token");
  elephant.addCounters("+1/+1");
  alice.cast(impersonator);
  game.resolve();
  alice.choose(elephant);
  expect(
    [elephant.power, impersonator.power, impersonator.colors],
    "The Elephant has grown to 4/4, but the copy is the green 3/3 that the spell describes",
  ).toEqual([4, 3, ["G"]]);
  expect(impersonator.token, "The Impersonator is still no token").toBe(false);
});

export const legendRule = scenario(({ game, alice }) => {
  game.supplyMana();
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  const impersonator = alice.put("hand", "Clever Impersonator");

  alice.cast(impersonator);
  game.resolve();
  alice.choose(isamaru);
  alice.choose(impersonator);
  expect(
    [impersonator.zone, isamaru.zone],
    "Alice chooses to keep the copy, and the original goes to the graveyard",
  ).toEqual(["battlefield", "graveyard"]);
});

export const copyingNothing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Clever Impersonator");
  const second = alice.put("hand", "Clever Impersonator");

  alice.cast(first);
  game.resolve();
  alice.choose(false);
  expect(first.zone, "Alice copies nothing, and the 0/0 dies").toBe("graveyard");
  alice.put("battlefield", "Glorious Anthem");
  alice.cast(second);
  game.resolve();
  alice.choose(false);
  expect([second.zone, second.toughness], "Under an Anthem, another survives as a 1/1").toEqual(["battlefield", 1]);
});

export const doesNotTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scout = bob.put("battlefield", "Gladecover Scout");
  const impersonator = alice.put("hand", "Clever Impersonator");

  alice.cast(impersonator);
  expect([game.question, game.stack[0]?.targets], "Alice chooses nothing as she casts it").toEqual([undefined, []]);
  game.resolve();
  alice.choose(scout);
  expect(impersonator.name, "As it enters she copies Bob's Scout, despite its hexproof").toBe("Gladecover Scout");
});
