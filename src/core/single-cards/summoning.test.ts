import { count, expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Ritual of the Returned", "makes a Zombie of the card's size", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice.put("graveyard", "Hill Giant")] });
  settle();
  expect(tokens(alice).map(size)).toEqual(["3/3"]);
});

playing("Broken Visage", "makes a Spirit until the end step", ({ game, alice, bob, inHand, settle }) => {
  game.startAt("declare attackers", bob);
  const elf = bob.creature("4/5");
  bob.attack(elf);
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(tokens(alice).map(size)).toEqual(["4/5"]);
  game.advanceTo("end");
  settle();
  expect(tokens(alice).length).toEqual(0);
});

playing("Kalitas, Bloodchief of Ghet", "makes a Vampire only if the creature dies", ({ alice, bob, inPlay }) => {
  const kalitas = inPlay();
  alice.activateAndResolve(kalitas, { targets: [bob.creature("1/1", "Indestructible")] });
  kalitas.tapped = false;
  alice.activateAndResolve(kalitas, { targets: [bob.creature("4/5")] });
  expect(tokens(alice).map(size)).toEqual(["4/5"]);
});

playing("The Final Days", "makes a Horror for each dead creature with flashback", ({ alice, settle }) => {
  alice.put("graveyard", "Hill Giant");
  alice.cast(alice.put("graveyard", "The Final Days"));
  settle();
  expect(tokens(alice).length).toEqual(1);
});

playing("Brood Birthing", "makes three once you have a Spawn", ({ alice, inHand, settle }) => {
  const second = inHand();
  alice.cast(inHand());
  settle();
  expect(tokens(alice).length).toEqual(1);
  alice.addMana("{R}{R}");
  alice.cast(second);
  settle();
  expect(tokens(alice).length).toEqual(4);
});

playing("Godsire", "makes a Beast of three colors", ({ alice, inPlay, settle }) => {
  alice.activate(inPlay());
  settle();
  expect(tokens(alice).map((beast) => [size(beast), beast.colors.length])).toEqual([["8/8", 3]]);
});

playing("Eiganjo Uprising", "gives each opponent one fewer", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { x: 3 });
  settle();
  expect([tokens(alice).length, tokens(bob).map((samurai) => samurai.has("haste"))]).toEqual([3, [false, false]]);
});

playing("Death by Dragons", "leaves out the target", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([tokens(alice).length, tokens(bob).length]).toEqual([1, 0]);
});

playing("Slime Against Humanity", "counts its fellows in the graveyard", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Slime Against Humanity");
  alice.cast(inHand());
  settle();
  expect(tokens(alice).map(size)).toEqual(["3/3"]);
});

playing("Welcome the Dead", "counts the card that it made you discard", ({ alice, inHand, settle }) => {
  const shock = alice.put("hand", "Shock");
  alice.effect("Mill a card.");
  alice.cast(inHand());
  settle(shock);
  expect([tokens(alice).length, alice.life]).toEqual([2, 18]);
});

playing("Dalkovan Encampment", "makes Warriors when you attack", ({ game, alice, bob, inPlay, settle }) => {
  alice.activate(inPlay(), { ability: 1 });
  settle();
  alice.attack(alice.creature(), alice.creature());
  settle();
  game.advanceTo("end");
  settle();
  expect([bob.life, tokens(alice).length]).toEqual([14, 0]);
});

playing("Abyssal Harvester", "keeps only its newest Nightmare", ({ alice, bob, inPlay, settle }) => {
  alice.createToken("1/1 black Nightmare creature token");
  const giant = bob.put("battlefield", "Hill Giant");
  giant.destroy();
  alice.activate(inPlay(), { targets: [giant] });
  settle();
  expect(tokens(alice).map(size)).toEqual(["3/3"]);
});

playing("Daretti, Ingenious Iconoclast", "copies an artifact card three times", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay({ counters: { loyalty: 7 } }), { ability: 2, targets: [bob.put("graveyard", "Sol Ring")] });
  settle();
  expect(count(alice, "Sol Ring")).toEqual(3);
});

playing("Tatsumasa, the Dragon's Fang", "comes back when its Dragon dies", ({ alice, inPlay, settle }) => {
  const fang = inPlay();
  alice.activateAndResolve(fang, { ability: 0 });
  tokens(alice)[0]?.destroy();
  settle();
  expect(fang.zone).toEqual("battlefield");
});
