/** Finds the object that one physical card is now, and checks that a script can change it. */

import { currentOrLastKnown } from "../core/information.ts";
import type { ObjectId, ObjectInformation } from "../core/state.ts";
import { nameOf } from "../core/wording/names.ts";
import { newest } from "./handles.ts";
import { mistake } from "./problem.ts";
import type { Session } from "./session.ts";

export class PhysicalCard {
  readonly key: number;
  readonly #session: Session;

  constructor(session: Session, key: number) {
    this.#session = session;
    this.key = key;
  }

  get now(): ObjectInformation {
    return currentOrLastKnown(this.#session.view, newest(this.#session.state, this.key));
  }

  /** What the story calls it. */
  get name(): string {
    return nameOf(this.#session.view, this.now.object.id);
  }

  get exists(): boolean {
    return this.#session.state.objects[this.now.object.id] !== undefined;
  }

  /** Its id. `verb` is what the script wants of it, in words that follow "can't". */
  inGame(verb: string): ObjectId {
    if (!this.exists) throw mistake(`${this.name} is no longer in the game, so it can't ${verb}.`);
    return this.now.object.id;
  }

  /** Its id, if it is a permanent. */
  onBattlefield(verb: string): ObjectId {
    const id = this.inGame(verb);
    if (this.now.object.zone === "battlefield") return id;
    throw mistake(`${this.name} isn't on the battlefield, so it can't ${verb}. Use moveTo("battlefield") first.`);
  }
}
