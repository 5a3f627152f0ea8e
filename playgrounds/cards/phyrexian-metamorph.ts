import { expect, scenario } from "judgecall";

export const about = "Phyrexian Metamorph";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tusk = bob.put("battlefield", "Thragtusk");
  const triskelion = bob.put("battlefield", "Triskelion");
  const banner = bob.put("battlefield", "Patchwork Banner");
  bob.choose("Elf");

  alice.cast(alice.put("hand", "Phyrexian Metamorph"));
  game.resolveAll();
  alice.choose(tusk);
  expect(alice.life, "Copying Thragtusk gains Alice 5 life").toBe(25);

  alice.cast(alice.put("hand", "Phyrexian Metamorph"));
  game.resolve();
  alice.choose(triskelion);
  expect(alice.card("Triskelion").counters("+1/+1"), "A copy of Triskelion enters with three counters").toBe(3);

  alice.cast(alice.put("hand", "Phyrexian Metamorph"));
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
  const bears = bob.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Rancor", { attachedTo: bears });
  const frog = bob.put("hand", "Turn to Frog");
  const metamorph = alice.put("hand", "Phyrexian Metamorph");

  bob.cast(frog, { targets: [bears] });
  game.resolve();
  alice.cast(metamorph);
  game.resolve();
  alice.choose(bears);
  expect([metamorph.name, metamorph.is("artifact")], "The Metamorph is Grizzly Bears, and also an artifact").toEqual([
    "Grizzly Bears",
    true,
  ]);
  expect(
    [metamorph.power, metamorph.toughness, metamorph.tapped],
    "It is an untapped 2/2, without the counter or Rancor's bonus",
  ).toEqual([2, 2, false]);
  expect(
    [metamorph.colors, metamorph.is("Bear"), metamorph.is("Frog")],
    "It is a green Bear, though the original has become a blue Frog",
  ).toEqual([["G"], true, false]);
});

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const angel = alice.put("graveyard", "Serra Angel");
  const metamorph = alice.put("graveyard", "Phyrexian Metamorph");
  const liliana = alice.put("battlefield", "Liliana Vess", { counters: { loyalty: 8 } });

  alice.activate(liliana, { ability: 2 });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(angel)),
    "The Metamorph can't copy the Angel that returns with it",
  ).toBe(false);
  alice.choose(bears);
  expect([metamorph.name, angel.zone], "It copies the Bears, which were there already, as the Angel arrives").toEqual([
    "Grizzly Bears",
    "battlefield",
  ]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = bob.put("battlefield", "Clone");
  bob.choose(angel);
  const metamorph = alice.put("hand", "Phyrexian Metamorph");

  alice.cast(metamorph);
  game.resolve();
  alice.choose(clone);
  expect(
    [metamorph.name, metamorph.power, metamorph.is("artifact")],
    "The Metamorph is a 4/4 Serra Angel that is also an artifact",
  ).toEqual(["Serra Angel", 4, true]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Glorious Anthem");
  const hydra = alice.put("hand", "Protean Hydra");
  const metamorph = alice.put("hand", "Phyrexian Metamorph");

  alice.cast(hydra, { x: 4 });
  game.resolve();
  alice.cast(metamorph);
  game.resolve();
  alice.choose(hydra);
  expect(
    [metamorph.name, metamorph.manaValue, metamorph.counters("+1/+1")],
    "The copy of a Hydra that was cast with X as 4 has mana value 1 and no counters",
  ).toEqual(["Protean Hydra", 1, 0]);
});

export const copyingNothing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Phyrexian Metamorph");
  const second = alice.put("hand", "Phyrexian Metamorph");

  alice.cast(first);
  game.resolve();
  alice.choose(false);
  expect(first.zone, "Alice copies nothing, and the 0/0 dies").toBe("graveyard");

  alice.put("battlefield", "Glorious Anthem");
  alice.cast(second);
  game.resolve();
  alice.choose(false);
  expect(
    [second.zone, second.toughness, second.is("artifact")],
    "Under an Anthem, another survives as a 1/1 artifact creature",
  ).toEqual(["battlefield", 1, true]);
});
