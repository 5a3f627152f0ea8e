import { answer, begin, cast, count, illegal, is, on, resolve, top, until, use, yard } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Phasing out Banisher Priest doesn't return its prisoner", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  cast(alice, "Banisher Priest", [], bears);
  cast(alice, "Teferi's Protection");
  is(bears.zone, "exile");
});

ruling("A card cast from Hostage Taker stays when it leaves", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const taker = cast(alice, "Hostage Taker", [], bears);
  cast(alice, bears);
  cast(alice, "Murder", [taker]);
  is([bears.zone, bears.controller], ["battlefield", alice]);
});

ruling("Spell Queller killed in response exiles for good", ({ alice, bob }) => {
  const giant = begin(alice, "Hill Giant");
  const queller = begin(bob, "Spell Queller");
  resolve();
  cast(alice, "Lightning Bolt", [queller]);
  is(giant.zone, "exile");
});

ruling("Ixalan's Binding names the card as it is in exile", ({ alice, bob }) => {
  const giant = on(alice, "Hill Giant");
  const clone = on(bob, "Clone");
  answer(giant);
  cast(alice, "Ixalan's Binding", [], clone);
  until("precombat main", bob);
  illegal(() => begin(bob, "Clone"));
  is(cast(bob, "Hill Giant").zone, "battlefield");
});

ruling("Fiend Hunter returns both cards after Strionic Resonator", ({ game, alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const giant = on(bob, "Hill Giant");
  const resonator = on(alice, "Strionic Resonator");
  const hunter = begin(alice, "Fiend Hunter");
  resolve(bears);
  use(resonator, [game.stack[0]], giant);
  is([bears.zone, giant.zone], ["exile", "exile"]);
  cast(alice, "Murder", [hunter]);
  is([bears.zone, giant.zone], ["battlefield", "battlefield"]);
});

ruling("A blink frees a creature from Whip of Erebos", ({ alice }) => {
  const bears = yard(alice, "Grizzly Bears");
  use(on(alice, "Whip of Erebos"), [bears]);
  cast(alice, "Cloudshift", [bears]);
  until("upkeep");
  is(bears.zone, "battlefield");
});

ruling("Elemental Expressionist makes an Elemental when its creature is exiled", ({ alice }) => {
  on(alice, "Elemental Expressionist");
  const bears = on(alice, "Grizzly Bears");
  cast(alice, "Murder", [bears], bears);
  is([bears.zone, count(alice, "Token")], ["exile", 1]);
});

ruling("Emergent Ultimatum casts the two cards that the opponent leaves", ({ alice }) => {
  const cards = ["Grizzly Bears", "Hill Giant", "Serra Angel"].map((name) => top(alice, name));
  cast(alice, "Emergent Ultimatum", [], cards, ...cards.toReversed());
  is(
    cards.map(({ zone }) => zone),
    ["battlefield", "battlefield", "library"],
  );
});

ruling("Shadow of the Enemy lets the exiled cards be cast", ({ alice, bob }) => {
  const bears = yard(bob, "Grizzly Bears");
  cast(alice, "Shadow of the Enemy", [bob]);
  is(cast(alice, bears).zone, "battlefield");
});
