/** One object: what it says now, and how the layers made it so. */
import type { JSX } from "preact";
import type { LayerView, ObjectView } from "../../scenario/report.ts";
import { frameOf, nameOf, Tags, tagsOf } from "./Piece.tsx";
import { Reasons } from "./Reasons.tsx";
import { OurWords, RuleLink, Words } from "./Words.tsx";

interface Props {
  readonly object: ObjectView;
  /** Such as "Alice's hand". */
  readonly place: string;
  /** The name of what it is attached to. */
  readonly host: string | undefined;
}

export function Inspection({ object, place, host }: Props): JSX.Element {
  const tags = [...tagsOf(object), ...(host === undefined ? [] : [[`attached to ${host}`, "note"] as const])];
  const [printed, ...effects] = object.layers;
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
        {object.paraphrased && <OurWords />}
        {object.targets.length > 0 && <p>Targeting {object.targets.join(", ")}.</p>}
        {object.power !== undefined && (
          <span class="pg-stats">
            {object.power}/{object.toughness}
          </span>
        )}
      </div>
      <Tags tags={[[place, "state"], ...tags]} />
      {printed && effects.length > 0 && (
        <ol class="pg-reasons" aria-label="Why it is like this">
          <li>
            <span>It is printed as {printed.text}.</span>
          </li>
          {effects.map((layer, index) => (
            <Effect layer={layer} earlier={effects[index - 1]} />
          ))}
        </ol>
      )}
      {object.remarks && <Reasons label="What follows" reasons={object.remarks} />}
    </>
  );
}

/** Why it comes where it does, if the order could be disputed. */
function orderOf(layer: LayerView, earlier: LayerView | undefined): string {
  if (layer.dependsOn.length > 0) return ` It depends on ${layer.dependsOn.join(" and ")}, so it applies afterwards.`;
  const isRival = earlier?.layer === layer.layer && layer.layer !== "7c";
  const isNewer = (layer.timestamp ?? 0) > (earlier?.timestamp ?? 0);
  return isRival && isNewer ? " It is the newer effect, so it applies later." : "";
}

function Effect({ layer, earlier }: { layer: LayerView; earlier: LayerView | undefined }): JSX.Element {
  return (
    <li>
      <span>
        <b>{layer.source}</b> <Words text={layer.text} />.{orderOf(layer, earlier)}{" "}
        <span class="pg-values">Layer {layer.layer}</span>
      </span>
      <RuleLink of={layer} />
    </li>
  );
}
