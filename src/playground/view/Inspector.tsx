/** One object: what it says now, and how the layers made it so. */
import type { JSX } from "preact";
import type { LayerView, ObjectView } from "../../scenario/report.ts";
import { frameOf, nameOf, Tags, tagsOf } from "./Piece.tsx";
import { RuleLink, Words } from "./Words.tsx";

interface Props {
  readonly object: ObjectView;
  /** Such as "Alice's hand". */
  readonly place: string;
  /** The name of what it is attached to. */
  readonly host: string | undefined;
}

const LAYER_NAMES: ReadonlyMap<string, string> = new Map([
  ["1", "copy"],
  ["1a", "copy"],
  ["1b", "face down"],
  ["2", "control"],
  ["3", "text"],
  ["4", "types"],
  ["5", "color"],
  ["6", "abilities"],
  ["7a", "defined P/T"],
  ["7b", "set P/T"],
  ["7c", "modified P/T"],
  ["7d", "switched P/T"],
]);

export function Inspection({ object, place, host }: Props): JSX.Element {
  const tags = [...tagsOf(object), ...(host === undefined ? [] : [[`attached to ${host}`, "note"] as const])];
  return (
    <>
      <div class={`pg-whole ${frameOf(object)}`}>
        <p class="pg-whole-name">
          <b>{nameOf(object)}</b>{" "}
          <span>
            <Words text={object.manaCost} />
          </span>
        </p>
        <p class="pg-whole-type">{object.typeLine || `${object.kind} ability`}</p>
        {object.text.map((line) => (
          <p>
            <Words text={line} />
          </p>
        ))}
        {object.text.length === 0 && <p class="pg-hint">No abilities.</p>}
        {object.targets.length > 0 && <p>Targeting {object.targets.join(", ")}.</p>}
        {object.power !== undefined && (
          <span class="pg-stats">
            {object.power}/{object.toughness}
          </span>
        )}
      </div>
      <Tags tags={[[place, "state"], ...tags]} />
      {object.layers.length > 0 && (
        <ol class="pg-layers" aria-label="How it got its characteristics">
          {object.layers.map((layer) => (
            <Layer layer={layer} />
          ))}
        </ol>
      )}
    </>
  );
}

function Layer({ layer }: { layer: LayerView }): JSX.Element {
  const isPrinted = layer.layer === "printed";
  return (
    <li>
      <span class="pg-layer">
        <b>{isPrinted ? "Printed" : `Layer ${layer.layer}`}</b> {LAYER_NAMES.get(layer.layer)}{" "}
      </span>
      <span>
        {!isPrinted && <b>{layer.source}: </b>}
        <Words text={layer.text} />{" "}
        <span class="pg-values">
          {layer.timestamp !== undefined && `timestamp ${layer.timestamp}`}
          {layer.dependsOn.length > 0 && ` · depends on ${layer.dependsOn.join(" and ")}, so it waited`}
        </span>
      </span>
      <RuleLink of={layer} />
    </li>
  );
}
