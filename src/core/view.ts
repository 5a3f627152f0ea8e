/** A state together with everything derived from it. */

import { type Ability, type Keyword, type RuleChange, ZONES } from "../cards/index.ts";
import type { AbilityInstanceOf } from "./characteristics.ts";
import { currentOrLastKnown, type GameView } from "./information.ts";
import { bindChoices } from "./layers/changes.ts";
import { startingCharacteristics } from "./layers/copiable.ts";
import { type Derived, derive, deriveOutside } from "./layers/derive.ts";
import { worksIn } from "./layers/sources.ts";
import { teamOf } from "./players.ts";
import { createQuery } from "./query/create.ts";
import { includes, type Query } from "./query/query.ts";
import { Recent } from "./recent.ts";
import {
  type AbilityInstance,
  type AppliedChange,
  type Characteristics,
  type Context,
  contextOf,
  type Entity,
  type GameObject,
  isObject,
  type LastingChange,
  type ObjectId,
  type PlayerId,
  type State,
} from "./state.ts";

export interface Sourced<Kind extends Ability["kind"]> {
  readonly source: ObjectId;
  readonly instance: AbilityInstanceOf<Kind>;
}

/** A change to the rules that is in force for some object or player. */
export interface InForce<Rule = RuleChange> {
  readonly rule: Rule;
  /** Reads the rule's own words, with "affected" as that object or player. */
  readonly query: Query;
  /** The keyword that it comes from. */
  readonly keyword?: Keyword;
}

export type RuleNamed<Name extends RuleChange["rule"]> = RuleChange & { readonly rule: Name };

interface Standing {
  readonly change: AppliedChange;
  readonly from: LastingChange | Sourced<"static">;
}

/**
 * An index of the abilities that function in their objects' present zones, by kind, and of the changes that they make
 * to rules and players, by name.
 */
interface Index {
  readonly abilities: Map<Ability["kind"], { readonly source: ObjectId; readonly instance: AbilityInstance }[]>;
  readonly standing: Map<string, Standing[]>;
}

function file<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

function buildIndex(view: View): Index {
  const index: Index = { abilities: new Map(), standing: new Map() };
  const stand = (changes: readonly AppliedChange[], from: Standing["from"]): void => {
    for (const change of changes) {
      if (change.change === "rule" || change.change === "gain")
        file(index.standing, change.change === "rule" ? change.rule : "gain", { change, from });
    }
  };
  for (const zone of ZONES) {
    for (const source of view.state.zones[zone]) {
      const object = view.state.objects[source];
      if (!object || object.phasedOut !== undefined) continue;
      for (const instance of view.characteristics(object).abilities) {
        const { ability } = instance;
        if (ability.kind === "keyword" || !worksIn(object, ability)) continue;
        file(index.abilities, ability.kind, { source, instance });
        if (ability.kind === "static") stand(ability.changes, { source, instance: { ...instance, ability } });
      }
    }
  }
  for (const lasting of view.state.changes) stand(lasting.changes, lasting);
  return index;
}

const views = new Recent<State, View>();
const reusable = new Recent<object, Derived>();
const indexes = new WeakMap<Derived, Index>();

/** How many objects' characteristics are derived before the caches age. An ordinary scenario fits in whole. */
const OBJECTS_KEPT = 20_000;
let objectsDerived = 0;

function deriveAnew(state: State): Derived {
  objectsDerived += state.objects.length;
  if (objectsDerived > OBJECTS_KEPT) {
    objectsDerived = 0;
    views.age();
    reusable.age();
  }
  return derive(state);
}

export class View implements GameView {
  readonly state: State;
  #derived: Derived | undefined;

  private constructor(state: State) {
    this.state = state;
  }

  static of(state: State): View {
    const view = views.get(state) ?? new View(state);
    views.set(state, view);
    return view;
  }

  get derived(): Derived {
    if (!this.#derived) {
      this.#derived = reusable.get(this.state.layerInputs) ?? deriveAnew(this.state);
      if (this.#derived.reusable) reusable.set(this.state.layerInputs, this.#derived);
    }
    return this.#derived;
  }

  get #index(): Index {
    let index = indexes.get(this.derived);
    if (!index) {
      index = buildIndex(this);
      indexes.set(this.derived, index);
    }
    return index;
  }

  characteristics(object: GameObject): Characteristics {
    if (object.zone === "outside" && object.kind === "card") return deriveOutside(this.state, this.derived, object);
    return this.derived.characteristics[object.id] ?? startingCharacteristics(this.state, object);
  }

  query(context: Context): Query {
    return createQuery(this, context);
  }

  /** The abilities of this kind that work where their objects are now. */
  working<Kind extends Ability["kind"]>(kind: Kind): readonly Sourced<Kind>[] {
    return (this.#index.abilities.get(kind) ?? []) as Sourced<Kind>[];
  }

  #standing(entity: Entity, name: string): InForce<AppliedChange>[] {
    const found: InForce<AppliedChange>[] = [];
    for (const { change, from } of this.#index.standing.get(name) ?? []) {
      if ("instance" in from) {
        const { affects, if: condition } = from.instance.ability;
        if (affects === "self" && from.source !== entity) continue;
        const query = this.query(contextOf(currentOrLastKnown(this, from.source)));
        if (!includes(query, affects, entity)) continue;
        const about = query.with({ affected: entity });
        if (!condition || about.holds(condition))
          found.push({ rule: change, query: about, keyword: from.instance.from });
      } else {
        const query = this.query(from.context);
        const reached =
          "fixed" in from.affects
            ? from.affects.fixed.includes(entity)
            : "open" in from.affects && includes(query, from.affects.open, entity);
        if (reached) found.push({ rule: change, query: query.with({ affected: entity }) });
      }
    }
    return found;
  }

  /** The changes to the rules with this name that apply to the object or player (613.11). */
  rulesOn<Name extends RuleChange["rule"]>(entity: Entity, name: Name): InForce<RuleNamed<Name>>[] {
    const found: InForce<unknown>[] = this.#standing(entity, name);
    return found as InForce<RuleNamed<Name>>[];
  }

  /**
   * The rule changes that apply to the player or to a teammate, for rules that bind a whole team (810.8a, 810.9g,
   * 810.10c).
   */
  rulesOnTeam<Name extends RuleChange["rule"]>(player: PlayerId, name: Name): InForce<RuleNamed<Name>>[] {
    return teamOf(this.state, player).flatMap((member) => this.rulesOn(member, name));
  }

  isGoaded(id: ObjectId): boolean {
    return this.rulesOn(id, "goaded").length > 0;
  }

  anyRule(name: RuleChange["rule"]): boolean {
    return this.#index.standing.has(name);
  }

  /** An object's or player's keywords of one name, each with a query for reading its filter (613.10). */
  keywordsOn(entity: Entity, name: Keyword["keyword"]): { readonly keyword: Keyword; readonly query: Query }[] {
    const wanted = (ability: Ability): ability is Keyword => ability.kind === "keyword" && ability.keyword === name;
    if (isObject(entity)) {
      const info = currentOrLastKnown(this, entity);
      return info.characteristics.abilities.flatMap(({ ability }) =>
        wanted(ability) ? [{ keyword: ability, query: this.query(contextOf(info)) }] : [],
      );
    }
    return this.#standing(entity, "gain").flatMap(({ rule, query }) =>
      (rule.change === "gain" ? bindChoices(query, rule.abilities) : [])
        .filter(wanted)
        .map((keyword) => ({ keyword, query: query.with({ you: entity }) })),
    );
  }
}
