import {
  begin,
  cast,
  count,
  hand,
  held,
  is,
  on,
  resolve,
  settle,
  size,
  swing,
  top,
  until,
  use,
} from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Drivnod doubles a leave trigger on death but not a sacrifice trigger", ({ alice, bob }) => {
  on(alice, "Drivnod, Carnage Dominus");
  on(alice, "Mayhem Devil");
  const thragtusk = on(alice, "Thragtusk");
  use(on(alice, "Viscera Seer"), [], thragtusk, bob, bob);
  is([count(alice, "Beast"), bob.life], [2, 19]);
});

ruling("Hushbringer leaves sacrifice triggers alone", ({ alice, bob }) => {
  on(bob, "Hushbringer");
  on(alice, "Mayhem Devil");
  const bears = on(alice, "Grizzly Bears");
  use(on(alice, "Viscera Seer"), [], bears, bob);
  is(bob.life, 19);
});

ruling("Arcane Denial draws even if the spell can't be countered", ({ alice, bob }) => {
  const verdict = begin(alice, "Supreme Verdict");
  cast(bob, "Arcane Denial", [verdict]);
  until("upkeep", bob, 2);
  is([held(alice), held(bob)], [2, 1]);
});

ruling("Teysa doubles death triggers as she dies too", ({ alice }) => {
  on(alice, "Teysa Karlov");
  on(alice, "Doomed Traveler");
  cast(alice, "Wrath of God");
  is(count(alice, "Spirit"), 2);
});

ruling("Elesh Norn doubles her side's enter triggers and stops the other's", ({ alice, bob }) => {
  on(alice, "Soul Warden");
  on(bob, "Soul Warden");
  cast(alice, "Elesh Norn, Mother of Machines");
  is([alice.life, bob.life], [22, 20]);
});

ruling("Hushbringer silences deaths alongside her own", ({ alice, bob }) => {
  on(bob, "Hushbringer");
  on(alice, "Thragtusk");
  on(alice, "Blood Artist");
  cast(alice, "Wrath of God");
  is([alice.cards("battlefield"), bob.life], [[], 20]);
});

ruling("Delney doubles a small creature's death trigger", ({ alice }) => {
  on(alice, "Delney, Streetwise Lookout");
  cast(alice, "Murder", [on(alice, "Doomed Traveler")]);
  is(count(alice, "Spirit"), 2);
});

ruling("Torpor Orb stops landfall from Dryad Arbor", ({ alice, bob }) => {
  on(bob, "Torpor Orb");
  on(alice, "Rampaging Baloths");
  alice.play(hand(alice, "Dryad Arbor"));
  settle();
  is(count(alice, "Beast"), 0);
});

ruling("Massacre Girl's deaths chain", ({ alice, bob }) => {
  on(bob, "Llanowar Elves");
  on(bob, "Grizzly Bears");
  const giant = on(bob, "Hill Giant");
  const dreadmaw = on(bob, "Colossal Dreadmaw");
  const girl = cast(alice, "Massacre Girl");
  is([giant.zone, size(dreadmaw), size(girl)], ["graveyard", "2/2", "4/4"]);
});

ruling("Syr Konrad sees mills, deaths beside his own and cards leaving", ({ alice, bob }) => {
  on(alice, "Syr Konrad, the Grim");
  top(alice, "Grizzly Bears");
  cast(alice, "Thought Scour", [alice]);
  is(bob.life, 19);
  cast(alice, "Raise Dead", [alice.card("Grizzly Bears")]);
  is(bob.life, 18);
  on(bob, "Hill Giant");
  cast(alice, "Wrath of God");
  is(bob.life, 17);
});

ruling("Guardian Project draws once for a creature blinked in response", ({ alice }) => {
  on(alice, "Guardian Project");
  const bears = begin(alice, "Grizzly Bears");
  resolve();
  cast(alice, "Cloudshift", [bears]);
  is(held(alice), 1);
});

ruling("Selvala lets the entering creature's controller draw", ({ alice, bob }) => {
  on(bob, "Selvala, Heart of the Wilds");
  cast(alice, "Hill Giant");
  cast(alice, "Hill Giant");
  is([held(alice), held(bob)], [1, 0]);
});

ruling("Welcoming Vampire sees a creature's boosted power", ({ alice }) => {
  on(alice, "Welcoming Vampire");
  on(alice, "Glorious Anthem");
  cast(alice, "Grizzly Bears");
  is(held(alice), 0);
  cast(alice, "Raise the Alarm");
  cast(alice, "Raise the Alarm");
  is(held(alice), 1);
});

ruling("Dimir Aqueduct alone returns itself", ({ alice }) => {
  const aqueduct = hand(alice, "Dimir Aqueduct");
  alice.play(aqueduct);
  settle();
  is(aqueduct.zone, "hand");
});

ruling("Grave Pact takes one for each death", ({ alice, bob }) => {
  on(alice, "Grave Pact");
  on(alice, "Llanowar Elves");
  on(alice, "Llanowar Elves");
  on(bob, "Hill Giant");
  on(bob, "Hill Giant");
  on(bob, "Hill Giant");
  cast(alice, "Pyroclasm");
  is(count(bob, "Giant"), 1);
});

ruling("Sanguine Bond and Exquisite Blood loop to a win", ({ game, alice, bob }) => {
  on(alice, "Sanguine Bond");
  on(alice, "Exquisite Blood");
  cast(alice, "Lightning Bolt", [bob]);
  is(game.winner, alice);
});

ruling("Howling Mine tapped in response draws nothing", ({ game, alice, bob }) => {
  const mine = on(alice, "Howling Mine");
  game.advanceTo("draw", bob);
  cast(alice, "Twiddle", [mine]);
  is([mine.tapped, held(bob)], [true, 1]);
});

ruling("Mangara counts attackers on planeswalkers too", ({ alice, bob }) => {
  on(bob, "Mangara, the Diplomat");
  const beleren = on(bob, "Jace Beleren");
  alice.attack([on(alice, "Grizzly Bears"), bob], [on(alice, "Grizzly Bears"), beleren]);
  settle();
  is(held(bob), 1);
});

ruling("Curiosity draws for the Aura's controller, never for damage to them", ({ alice, bob }) => {
  const sorcerer = on(bob, "Prodigal Sorcerer");
  on(alice, "Curiosity", { attachedTo: sorcerer });
  use(sorcerer, [alice]);
  is([held(alice), held(bob)], [0, 0]);
  cast(alice, "Twiddle", [sorcerer]);
  use(sorcerer, [bob]);
  is([held(alice), held(bob)], [1, 0]);
});

ruling("Myr Retriever can return an artifact that died with it", ({ alice }) => {
  on(alice, "Myr Retriever");
  const ornithopter = on(alice, "Ornithopter");
  cast(alice, "Wrath of God");
  is(ornithopter.zone, "hand");
});

ruling("Kestia draws for an attacking enchantment creature", ({ alice }) => {
  swing([on(alice, "Kestia, the Cultivator")]);
  is(held(alice), 1);
});

ruling("Brine Elemental's skips add up", ({ alice, bob }) => {
  const elemental = on(alice, "Brine Elemental", { faceDown: true });
  const otherElemental = on(alice, "Brine Elemental", { faceDown: true });
  const forest = on(bob, "Forest", { tapped: true });
  alice.turnFaceUp(elemental);
  settle();
  alice.turnFaceUp(otherElemental);
  settle();
  until("upkeep", bob);
  until("upkeep", bob);
  is(forest.tapped, true);
  until("upkeep", bob);
  is(forest.tapped, false);
});

ruling("Sidisi can exploit herself", ({ alice }) => {
  const giant = top(alice, "Hill Giant");
  const sidisi = cast(alice, "Sidisi, Undead Vizier", [], true, true, giant);
  is([sidisi.zone, giant.zone], ["graveyard", "hand"]);
});

ruling("Stillness in Motion works on the battlefield", ({ alice }) => {
  on(alice, "Stillness in Motion");
  until("upkeep", alice);
  is(alice.cards("graveyard").length, 3);
});

ruling("Sigil of Myrkul doesn't target with too few creature cards", ({ alice, bob }) => {
  on(alice, "Sigil of Myrkul");
  const image = cast(alice, "Phantasmal Image", [], on(bob, "Grizzly Bears"));
  until("beginning of combat");
  is(image.zone, "battlefield");
});

ruling("Wurmcoil Engine's tokens enter together", ({ game, alice }) => {
  on(alice, "Woodland Champion");
  begin(alice, "Murder", [on(alice, "Wurmcoil Engine")]);
  resolve();
  resolve();
  is(game.stack.length, 1);
});

ruling("Sengir Vampire grows for a later death", ({ alice, bob }) => {
  const vampire = on(alice, "Sengir Vampire");
  const wall = on(bob, "Wall of Air");
  alice.attack(vampire);
  bob.block([wall, vampire]);
  until("postcombat main");
  cast(alice, "Murder", [wall]);
  is(size(vampire), "5/5");
});

ruling("Astral Drift triggers when it is cycled itself", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  use(hand(alice, "Astral Drift"));
  is(bears.zone, "exile");
});
