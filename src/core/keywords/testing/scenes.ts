/** The set-ups, plays and readings that the keywords' trials share. */

import type { Card, Player } from "../../../scenario/api.ts";
import { tokens } from "../../testing/kit.ts";
import type { Reading, Scene } from "./trial.ts";

type Read = (scene: Scene) => Reading;

export function after(play: (scene: Scene) => unknown, read: Read): Read {
  return (scene) => {
    play(scene);
    return read(scene);
  };
}

export function several(times: number, action: () => unknown): void {
  for (let done = 0; done < times; done += 1) action();
}

export const power: Read = ({ it }) => it.power;
export const zone: Read = ({ it }) => it.zone;
export const gained: Read = ({ alice }) => alice.life - 20;
export const lost: Read = ({ bob }) => 20 - bob.life;
export const poison: Read = ({ bob }) => bob.counters("poison");
export const made: Read = ({ alice }) => tokens(alice).length;
export const held: Read = ({ alice }) => alice.cards("hand").length;
export const buried: Read = ({ alice }) => alice.cards("graveyard").length;
export const exiled: Read = ({ alice }) => alice.cards("exile").length;
/** How much Alice has spent of the nine colorless mana that the trial gave her. */
export const spent: Read = ({ alice }) => 9 - alice.manaPool.length / "{C}".length;
export const hostPower: Read = ({ alice }) => alice.card("Host").power;
export const hostName = ({ it }: Scene): string | undefined => it.attachedTo?.name;

export const host = ({ alice }: Scene): Card => alice.creature("2/2", "", { name: "Host" });
export const hurt = ({ alice, bob }: Scene): Card => alice.effect("~ deals 1 damage to any target.", bob);
export const stock = ({ alice }: Scene): void =>
  several(2, () => alice.creature("2/2", "", { name: "Stock", zone: "library" }));
export const destroy = ({ run, it }: Scene): void => run(() => it.destroy());
export const upkeep = ({ reach }: Scene): void => reach("upkeep");
export const endStep = ({ reach }: Scene): void => reach("end");
export const activate = ({ alice, it }: Scene): void => alice.activate(it, { ability: 0 });
export const castSpell = ({ run, alice }: Scene): void => run(() => alice.cast(alice.spell("Draw a card.")));

/** Activates the permanent's first ability, if it can be, and then reads the game. */
export function activated(read: Read): Read {
  return (scene) => {
    scene.it.summoningSick = false;
    if (!scene.game.isLegal(() => activate(scene))) return "refused";
    scene.run(() => activate(scene));
    return read(scene);
  };
}

export function castNextTurn({ run, reach, alice, it }: Scene): void {
  reach("precombat main");
  run(() => alice.cast(it));
}

export function enter({ run, alice }: Scene, body: string): Card {
  const other = alice.creature(body, "", { zone: "hand" });
  run(() => alice.cast(other));
  return other;
}

export function attack({ run, alice, bob, it }: Scene, ...others: Card[]): void {
  it.summoningSick = false;
  run(() => alice.attack([it, bob], ...others));
}

export function attackBeside(scene: Scene, body: string): Card {
  const other = scene.alice.creature(body);
  attack(scene, other);
  return other;
}

export function hit(scene: Scene): void {
  attack(scene);
  scene.reach("end of combat");
}

export function blockWith(scene: Scene, ...bodies: string[]): Card[] {
  const { bob, it } = scene;
  const blockers = bodies.map((body) => bob.creature(body));
  attack(scene);
  scene.run(() => bob.block(...blockers.map((blocker) => [blocker, it] as const)));
  return blockers;
}

/** Plays a combat against one blocker, and returns the blocker. */
export function fight(scene: Scene, body: string): Card | undefined {
  const [blocker] = blockWith(scene, body);
  scene.reach("end of combat");
  return blocker;
}

/** Alice attacks with another creature, and Bob doesn't block. */
export function unblocked({ alice, bob }: Scene): void {
  alice.attack(alice.creature());
  bob.block();
}

export const isBlockable: Read = (scene) => {
  const { game, bob, it } = scene;
  const blocker = bob.creature("3/3");
  attack(scene);
  return game.isLegal(() => bob.block([blocker, it]));
};

export function canBlock({ game, alice, bob, it }: Scene, attackersText: string): boolean {
  const attacker = bob.creature("2/2", attackersText);
  game.advanceTo("precombat main", bob);
  bob.attack(attacker);
  return game.isLegal(() => alice.block([it, attacker]));
}

export const isTargetable: Read = ({ game, bob, it }) => {
  const spell = bob.spell("Tap target creature.");
  return game.isLegal(() => bob.cast(spell, { targets: [it] }));
};

/** The life that Bob loses when the creature assigns 1 to a blocker or to the planeswalker attacked, and 1 to him. */
export function tramples(scene: Scene, attacked: Player | Card): Reading {
  const { game, alice, bob, it } = scene;
  const blocker = bob.creature("0/1");
  it.summoningSick = false;
  alice.attack([it, attacked]);
  if (attacked === bob) bob.block([blocker, it]);
  game.advanceTo("end of combat");
  if (game.question)
    alice.choose([
      [attacked === bob ? blocker : attacked, 1],
      [bob, 1],
    ]);
  return lost(scene);
}

export function offersBand(scene: Scene): boolean {
  scene.it.summoningSick = false;
  scene.alice.attack(scene.it, scene.alice.creature());
  const offered = scene.game.question !== undefined;
  if (offered) scene.alice.choose([]);
  return offered;
}
