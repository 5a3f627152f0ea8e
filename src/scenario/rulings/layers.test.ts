import { cast, count, is, on, size, top, use, yard } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Lignify overrides changeling and keeps later abilities", ({ alice, bob }) => {
  const outcast = on(bob, "Changeling Outcast");
  cast(alice, "Lignify", [outcast]);
  cast(alice, "Jump", [outcast]);
  is([outcast.is("Elf"), outcast.is("Treefolk"), outcast.has("flying"), size(outcast)], [false, true, true, "0/4"]);
});

ruling("An Elk Magus of the Moon still makes Mountains", ({ alice, bob }) => {
  const magus = on(bob, "Magus of the Moon");
  const tomb = on(alice, "Ancient Tomb");
  use(on(alice, "Oko, Thief of Crowns"), { ability: 1, targets: [magus] });
  is(tomb.is("Mountain"), true);
});

ruling("Arixmethes enters as a land and triggers landfall, not Soul Warden", ({ alice }) => {
  on(alice, "Soul Warden");
  on(alice, "Rampaging Baloths");
  const arixmethes = cast(alice, "Arixmethes, Slumbering Isle");
  is(
    [arixmethes.is("creature"), arixmethes.tapped, arixmethes.counters("slumber"), count(alice, "Beast"), alice.life],
    [false, true, 5, 1, 21],
  );
});

ruling("Arixmethes under Blood Moon enters with counters", ({ alice, bob }) => {
  on(bob, "Blood Moon");
  const arixmethes = cast(alice, "Arixmethes, Slumbering Isle");
  is([arixmethes.counters("slumber"), arixmethes.is("Mountain")], [5, true]);
});

ruling("Ashaya under Blood Moon is a 0/0 Mountain", ({ alice }) => {
  const bears = on(alice, "Grizzly Bears");
  const ashaya = on(alice, "Ashaya, Soul of the Wild");
  is(size(ashaya), "2/2");
  cast(alice, "Blood Moon");
  is([ashaya.zone, bears.is("land")], ["graveyard", false]);
});

ruling("A Plains under Imprisoned in the Moon keeps its type but not its mana", ({ alice, bob }) => {
  const plains = on(bob, "Plains");
  cast(alice, "Imprisoned in the Moon", [plains]);
  is([plains.is("Plains"), plains.is("basic"), plains.couldProduce()], [true, true, ["C"]]);
});

ruling("Anger in the graveyard gives haste after an earlier Humility", ({ alice, bob }) => {
  on(bob, "Humility");
  yard(alice, "Anger");
  on(alice, "Mountain");
  is(cast(alice, "Grizzly Bears").has("haste"), true);
});

ruling("Maskwood Nexus applies before entering replacements", ({ alice }) => {
  on(alice, "Maskwood Nexus");
  on(alice, "Bramblewood Paragon");
  is([size(cast(alice, "Grizzly Bears")), yard(alice, "Hill Giant").is("Elf")], ["3/3", true]);
});

ruling("Chromatic Lantern's ability survives Blood Moon", ({ alice, bob }) => {
  on(alice, "Chromatic Lantern");
  on(bob, "Blood Moon");
  is(on(alice, "Ancient Tomb").couldProduce(), ["W", "U", "B", "R", "G"]);
});

ruling("Mirror Entity keeps counters on top", ({ alice }) => {
  const entity = on(alice, "Mirror Entity");
  const bears = on(alice, "Grizzly Bears", { counters: { "+1/+1": 1 } });
  use(entity, { x: 0 });
  is([entity.zone, size(bears), bears.is("Elf")], ["graveyard", "1/1", true]);
});

ruling("Liquimetal Torque makes a planeswalker an artifact", ({ alice, bob }) => {
  const beleren = on(bob, "Jace Beleren");
  use(on(alice, "Liquimetal Torque"), { ability: 1, targets: [beleren] });
  cast(alice, "Shatter", [beleren]);
  is(beleren.zone, "graveyard");
});

ruling("Kaito is no planeswalker on his turn and keeps loyalty through damage", ({ alice }) => {
  const kaito = on(alice, "Kaito, Bane of Nightmares");
  cast(alice, "Lightning Bolt", [kaito]);
  is([kaito.is("planeswalker"), kaito.counters("loyalty"), kaito.damage], [false, 4, 3]);
  use(kaito, { ability: 1 });
  is(size(kaito), "4/5");
});

ruling("Marvin borrows a mana ability", ({ alice }) => {
  on(alice, "Llanowar Elves");
  const marvin = on(alice, "Marvin, Murderous Mimic");
  use(marvin);
  is(alice.manaPool, "{G}");
});

ruling("Dance of the Manse's permanents enter as creatures", ({ alice }) => {
  on(alice, "Soul Warden");
  const ring = yard(alice, "Sol Ring");
  cast(alice, "Dance of the Manse", { x: 6, targets: [ring] });
  is([size(ring), alice.life], ["4/4", 21]);
});

ruling("Arbiter of the Ideal's permanent enters as an enchantment", ({ alice, bob }) => {
  on(alice, "Arbiter of the Ideal", { tapped: true });
  on(alice, "Grim Guardian");
  top(alice, "Grizzly Bears");
  cast(alice, "Vitalize");
  is(bob.life, 19);
});

ruling("Arbiter of the Ideal doesn't change a card that stays in the library", ({ alice }) => {
  on(alice, "Arbiter of the Ideal", { tapped: true });
  const bears = top(alice, "Grizzly Bears");
  cast(alice, "Vitalize", [], false);
  is([bears.zone, bears.is("enchantment")], ["library", false]);
});
