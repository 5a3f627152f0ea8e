import { expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Matopi Golem", "shrinks only when it regenerates", ({ alice, inPlay, settle }) => {
  const golem = inPlay();
  alice.activate(golem);
  settle();
  expect(size(golem)).toEqual("3/3");
  golem.destroy();
  settle();
  expect([size(golem), golem.tapped]).toEqual(["2/2", true]);
});

playing("Skeleton Scavengers", "grows when it regenerates", ({ alice, inPlay, settle }) => {
  const bones = inPlay({ counters: { "+1/+1": 1 } });
  alice.activate(bones);
  settle();
  bones.destroy();
  settle();
  expect(bones.counters("+1/+1")).toEqual(2);
});

playing("Soldevi Sentry", "offers the opponent a card when it regenerates", ({ alice, bob, inPlay, settle }) => {
  const sentry = inPlay();
  alice.activate(sentry, { targets: [bob] });
  settle();
  sentry.destroy();
  settle(true);
  expect([sentry.zone, bob.cards("hand").length]).toEqual(["battlefield", 1]);
});

playing("Nature's Blessing", "gives an ability for good", ({ game, alice, bob, inPlay, settle }) => {
  alice.put("hand", "Shock");
  const elf = alice.creature();
  alice.activate(inPlay(), { targets: [elf] });
  settle(3);
  game.advanceTo("upkeep", bob);
  expect(elf.has("trample")).toEqual(true);
});

playing("Flowstone Sculpture", "can take a counter", ({ alice, inPlay, settle }) => {
  alice.put("hand", "Shock");
  const statue = inPlay();
  alice.activate(statue);
  settle(0);
  expect(size(statue)).toEqual("5/5");
});

playing("Walking Sponge", "takes the ability that you pick", ({ alice, bob, inPlay, settle }) => {
  const bird = bob.creature("2/2", "Flying, trample");
  alice.activate(inPlay(), { targets: [bird] });
  settle(0);
  expect([bird.has("flying"), bird.has("trample")]).toEqual([false, true]);
});

playing("Vhati il-Dal", "sets one of the two numbers", ({ alice, bob, inPlay, settle }) => {
  const elf = bob.creature("4/4");
  alice.activate(inPlay(), { targets: [elf] });
  settle(1);
  expect(size(elf)).toEqual("4/1");
});

playing("Tundra Kavu", "makes a Plains or an Island", ({ alice, bob, inPlay, settle }) => {
  const land = bob.put("battlefield", "Forest");
  alice.activate(inPlay(), { targets: [land] });
  settle(1);
  expect(land.couldProduce()).toEqual(["U"]);
});

playing("Mercurial Transformation", "makes a creature of an artifact", ({ alice, bob, inHand, settle }) => {
  const ring = bob.put("battlefield", "Sol Ring");
  alice.cast(inHand(), { targets: [ring] });
  settle(1);
  expect([size(ring), ring.is("artifact")]).toEqual(["4/4", false]);
});

playing("Wild Shape", "makes the creature a Spider", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { modes: [1], targets: [elf] });
  settle();
  expect([size(elf), elf.is("Elf"), elf.has("reach")]).toEqual(["1/5", false, true]);
});

playing("Behind the Mask", "makes a 4/3 without evidence", ({ alice, inHand, settle }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  alice.cast(inHand(), { targets: [ring], paying: { additional: 0 } });
  settle();
  expect(size(ring)).toEqual("4/3");
});

playing("Xathrid Gorgon", "turns a creature to stone for good", ({ alice, bob, inPlay, settle }) => {
  const elves = bob.put("battlefield", "Llanowar Elves");
  alice.activate(inPlay(), { targets: [elves] });
  settle();
  expect([elves.colors, elves.is("artifact"), bob.canActivate(elves)]).toEqual([[], true, false]);
});

playing("Haunted Plate Mail", "stops being an Equipment", ({ alice, inPlay, settle }) => {
  const mail = inPlay();
  alice.activate(mail, { ability: 0 });
  settle();
  expect([size(mail), mail.is("Equipment")]).toEqual(["4/4", false]);
});

playing("Riding the Dilu Horse", "lasts past the turn", ({ game, alice, bob, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  game.advanceTo("upkeep", bob);
  expect(size(elf)).toEqual("4/4");
});

playing("Goblin Ski Patrol", "is sacrificed at the end step", ({ game, alice, inPlay, settle }) => {
  alice.put("battlefield", "Snow-Covered Mountain");
  const patrol = inPlay();
  alice.activate(patrol);
  settle();
  expect(size(patrol)).toEqual("3/1");
  game.advanceTo("end");
  settle();
  expect(patrol.zone).toEqual("graveyard");
});
