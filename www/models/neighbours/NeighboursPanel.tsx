import type { QueryReport } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { neighboursText, simpleText } from "../../i18n/texts";
import { send, sendLatest } from "../../state/engine";
import { exampleShape, isAllowed, isCompared, summary, traits } from "../../state/frame";
import { simpleView } from "../../state/view";
import { Detail } from "../../ui/Detail";
import { NumberField } from "../../ui/NumberField";
import { Panel } from "../../ui/Panel";
import type { BoardParts } from "../views";
import { CompactControls, MetricChoice } from "./Controls";
import { CopyButton } from "./CopyButton";
import { DistanceTable } from "./DistanceTable";
import { Voters } from "./Nearest";
import { NearestPictures, QueryPicture } from "./NearestPictures";
import { report } from "./state";
import { Outvoted, Refused, Remarks, Swamping, Vote } from "./Vote";
import "./neighbours.css";

/** Wider queries are typed on their board. */
const MOST_FIELDS = 4;

function QueryFields({ report: { names, query } }: { report: QueryReport }) {
  const text = neighboursText.value;
  if (names.length === 0 || names.length > MOST_FIELDS) return null;
  return (
    <fieldset class="query-fields" aria-label={text.query}>
      <h3>{text.query}</h3>
      {names.map(nameOf).map((name, column) => (
        <div key={column}>
          <span title={name}>{name}</span>
          <NumberField
            label={text.queryValue({ name })}
            value={query[column]}
            onChange={(value, gesture) =>
              sendLatest({ query: query.map((old, at) => (at === column ? value : old)) }, gesture)
            }
          />
        </div>
      ))}
    </fieldset>
  );
}

function Actions({ report }: { report: QueryReport }) {
  const text = neighboursText.value;
  const [, validation, test] = summary.value.counts;
  return (
    <div class="row push">
      {validation + test > 0 && (
        <button type="button" title={text.tryHeldOutHint} onClick={() => send("queryHeldOut")}>
          {simpleView.value ? simpleText.value.testIt : text.tryHeldOut}
        </button>
      )}
      <Detail>
        <CopyButton report={report} />
      </Detail>
    </div>
  );
}

function Footnote() {
  const text = neighboursText.value;
  const [train, validation, test] = summary.value.counts;
  const held = validation + test;
  return (
    <div class="row footnote">
      <small>
        {traits.value.isContinuous && text.dragQuery}{" "}
        {held > 0 && text.among({ count: train, all: train + held })}
      </small>
      {/* A worksheet searches all its rows, and would not match while some are held out. */}
      {held > 0 && isAllowed("data") && (
        <button type="button" class="push" onClick={() => send("holdNothingOut")}>
          {text.useAll}
        </button>
      )}
    </div>
  );
}

/** The query, its vote, and its neighbours in order. */
function Listing({ report }: { report: QueryReport }) {
  const isPicture = exampleShape.value[0] > 1;
  return (
    <div class="listing">
      <div class="verdict">
        {isPicture ? <QueryPicture /> : <QueryFields report={report} />}
        <Vote report={report} />
        <div class="remarks">
          <Remarks report={report} />
        </div>
      </div>
      {isPicture ? <NearestPictures report={report} /> : <DistanceTable report={report} />}
    </div>
  );
}

const isTied = ({ verdict }: QueryReport) =>
  verdict.tied.length > 0 || verdict.distanceTie?.decides;

/** Beside the network, a board with a map shows the neighbours' `Regions` instead of the table. */
export function NeighboursPanel({ NeighbourRegions: Regions }: BoardParts) {
  const isAlone = !isCompared.value;
  const found = report.value;
  if (simpleView.value) {
    return (
      <Panel
        title={neighboursText.value.title}
        area="model"
        class="neighbours"
        tools={isAlone && found && <Actions report={found} />}
      >
        <Refused />
        <Outvoted />
        {!isAlone && Regions && <Regions />}
        {found && <Vote report={found} />}
        {found && (isAlone || !Regions) && <Voters report={found} />}
      </Panel>
    );
  }
  const actions = found && <Actions report={found} />;
  return (
    <Panel
      title={neighboursText.value.title}
      area="model"
      class="neighbours"
      tools={isAlone ? actions : <CompactControls />}
    >
      {!isAlone && <MetricChoice />}
      <Refused />
      <Swamping />
      <Outvoted />
      {!isAlone && Regions ? (
        <>
          <Regions />
          {found && (
            <div class="under-regions">
              <div class={isTied(found) ? "tied" : undefined}>
                <Vote report={found} />
                <Remarks report={found} />
                <DistanceTable report={found} />
              </div>
            </div>
          )}
        </>
      ) : (
        <>
          {found && <Listing report={found} />}
          {found && <Footnote />}
          {!isAlone && actions}
        </>
      )}
    </Panel>
  );
}
