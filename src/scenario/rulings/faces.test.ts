import { begin, cast, count, hand, illegal, is, on, size, top, until, use, yard } from "./testing/moves.ts";
import { ruling } from "./testing/ruling.ts";

ruling("Brutal Cathar exiles again at dawn and returns both", ({ alice, bob }) => {
  const bears = on(bob, "Grizzly Bears");
  const giant = on(bob, "Hill Giant");
  const cathar = cast(alice, "Brutal Cathar", [], bears);
  until("upkeep", alice);
  is(cathar.name, "Moonrage Brute");
  cast(alice, "Lightning Bolt", [bob]);
  cast(alice, "Lightning Bolt", [bob]);
  until("upkeep", bob, giant);
  is([bears.zone, giant.zone], ["exile", "exile"]);
  cast(alice, "Murder", [cathar]);
  is([bears.zone, giant.zone], ["battlefield", "battlefield"]);
});

ruling("Garruk transforms and can't be used again that turn", ({ alice, bob }) => {
  const relentless = on(alice, "Garruk Relentless");
  use(relentless, { ability: 0, targets: [on(bob, "Grizzly Bears")] });
  is([relentless.name, relentless.counters("loyalty")], ["Garruk, the Veil-Cursed", 1]);
  illegal(() => use(relentless, { ability: 0 }));
});

ruling("Jace returns as a planeswalker and exiles the spell recast", ({ alice, bob }) => {
  const jace = on(alice, "Jace, Vryn's Prodigy");
  const bolt = yard(alice, "Lightning Bolt");
  for (let i = 0; i < 3; i++) yard(alice, "Island");
  use(jace);
  is(jace.counters("loyalty"), 5);
  use(jace, { ability: 1, targets: [bolt] });
  cast(alice, bolt, [bob]);
  is(bolt.zone, "exile");
});

ruling("Ixidron turns creatures down before they can trigger, but not double-faced ones", ({ alice, bob }) => {
  const warden = on(bob, "Soul Warden");
  const delver = on(bob, "Delver of Secrets");
  const ixidron = cast(alice, "Ixidron");
  is([warden.faceDown, delver.faceDown, size(ixidron), bob.life], [true, false, "1/1", 20]);
});

ruling("A Clone of Ojer Taq stays dead", ({ alice, bob }) => {
  const clone = cast(alice, "Clone", [], on(bob, "Ojer Taq, Deepest Foundation"));
  cast(alice, "Raise the Alarm");
  is(count(alice, "Soldier"), 6);
  cast(alice, "Murder", [clone]);
  is(clone.zone, "graveyard");
});

ruling("Reality Shift's manifested instant stays face down", ({ alice, bob }) => {
  const bolt = top(bob, "Lightning Bolt");
  cast(alice, "Reality Shift", [on(bob, "Grizzly Bears")]);
  is(size(bolt), "2/2");
  illegal(() => bob.turnFaceUp(bolt));
  cast(bob, "Cloudshift", [bolt]);
  is(bolt.zone, "exile");
});

ruling("A Clone of a face-down creature is a face-up nameless 2/2", ({ alice, bob }) => {
  const clone = cast(alice, "Clone", [], on(bob, "Exalted Angel", { faceDown: true }));
  is([size(clone), clone.faceDown, clone.manaValue, clone.colors], ["2/2", false, 0, []]);
});

ruling("Humility stops a morph from turning up", ({ alice, bob }) => {
  on(bob, "Humility");
  const angel = on(alice, "Exalted Angel", { faceDown: true });
  illegal(() => alice.turnFaceUp(angel));
});

ruling("Dawn is cast only from the graveyard, and then exiled", ({ alice }) => {
  const dusk = hand(alice, "Dusk // Dawn");
  illegal(() => begin(alice, dusk, { face: "Dawn" }));
  cast(alice, dusk, { face: "Dusk" });
  is(dusk.manaValue, 9);
  const bears = yard(alice, "Grizzly Bears");
  cast(alice, dusk, { face: "Dawn" });
  is([dusk.zone, bears.zone], ["exile", "hand"]);
});

ruling("Virtue of Knowledge's adventure copies an ability", ({ game, alice, bob }) => {
  const sorcerer = on(alice, "Prodigal Sorcerer");
  alice.activate(sorcerer, { targets: [bob] });
  const virtue = cast(alice, "Virtue of Knowledge", { face: "Vantress Visions", targets: [game.stack[0]] }, false);
  is([bob.life, virtue.zone], [18, "exile"]);
});

ruling("A Clone of a back face has mana value 0", ({ alice, bob }) => {
  const aberration = on(bob, "Insectile Aberration");
  const clone = cast(alice, "Clone", [], aberration);
  is([aberration.manaValue, clone.manaValue, clone.colors], [1, 0, ["U"]]);
});

ruling("Kiora Bests the Sea God under Doubling Season starts with two chapters", ({ alice, bob }) => {
  on(alice, "Doubling Season");
  const bears = on(bob, "Grizzly Bears");
  const bests = cast(alice, "Kiora Bests the Sea God");
  is([bests.counters("lore"), count(alice, "Kraken"), bears.tapped], [2, 2, true]);
  until("precombat main", alice);
  is([bears.controller, bests.zone], [alice, "graveyard"]);
});

ruling("Mirrorhall Mimic's back face is exiled when countered", ({ alice, bob }) => {
  const mimic = yard(alice, "Mirrorhall Mimic");
  begin(alice, mimic, { using: "disturb", targets: [on(alice, "Grizzly Bears")] });
  is(mimic.manaValue, 4);
  cast(bob, "Counterspell", [mimic]);
  is(mimic.zone, "exile");
});

ruling("Profane Procession transforms itself at three cards", ({ alice, bob }) => {
  const procession = on(alice, "Profane Procession");
  for (let i = 0; i < 3; i++) use(procession, [on(bob, "Grizzly Bears")]);
  is(procession.name, "Tomb of the Dusk Rose");
});

ruling("A Room put onto the battlefield has no name or abilities", ({ alice, bob }) => {
  const room = yard(alice, "Funeral Room // Awakening Hall");
  cast(alice, "Replenish");
  cast(alice, "Murder", [on(alice, "Grizzly Bears")]);
  is([room.manaValue, bob.life], [0, 20]);
});

ruling("Casting Awakening Hall unlocks its door", ({ alice }) => {
  const bears = yard(alice, "Grizzly Bears");
  cast(alice, "Funeral Room // Awakening Hall", { face: "Awakening Hall" });
  is(bears.zone, "battlefield");
});

ruling("Cryptic Pursuit doesn't let a creature card be cast", ({ alice, bob }) => {
  on(alice, "Cryptic Pursuit");
  const bears = on(alice, "Grizzly Bears", { faceDown: true });
  cast(bob, "Murder", [bears]);
  illegal(() => begin(alice, bears));
});
