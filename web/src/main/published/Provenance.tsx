import { useLoad } from "../data/useLoad";
import { Download } from "../runs/Downloads";
import { kindOf } from "../runs/kinds";
import { nameOf } from "../runs/StatusTag";
import { Loaded } from "../ui/Notice";
import { Table } from "../ui/Table";
import { Window } from "../ui/Window";
import { modelsOf, readSite, type Site, setsOf, standalone } from "./files";
import "./published.css";

export default function Provenance() {
  return (
    <Loaded load={useLoad(readSite, [])} title="Provenance">
      {(site) => (
        <div class="stack provenance">
          <Window title="Provenance">
            <p class="well introduction">
              Written by oneply {site.product_version}.{" "}
              {standalone ? (
                "A report holds no raw answers, so it cannot be verified. A site from oneply publish can."
              ) : (
                <>
                  The <a href="manifest.json">manifest</a> lists every file. Fetch them, and{" "}
                  <code>oneply verify DIR</code> labels each position again, replays each game and derives each number
                  from the raw answers. It cannot prove that a model really gave those answers.
                </>
              )}
            </p>
          </Window>
          <Sources site={site} />
          {site.runs.map((run) => {
            const entry = site.entries.find(({ id }) => id === run.id);
            return (
              <Window key={run.id} title={`Run ${run.id}`}>
                <p>
                  A {run.kind} run of oneply {run.product_version}: {run.subject}.{" "}
                  {entry?.attempt && `By the publisher's count, attempt ${entry.attempt} of ${entry.attempts}.`}
                </p>
                {!standalone && (
                  <div class="row">
                    <Download url={`runs/${run.id}/run.jsonl`} name={run.id} format="jsonl" title="Raw answers" />
                    <Download url={`runs/${run.id}/run.csv`} name={run.id} format="csv" />
                    {kindOf(run)?.formats.includes("pgn") && (
                      <Download url={`runs/${run.id}/run.pgn`} name={run.id} format="pgn" />
                    )}
                  </div>
                )}
                <details>
                  <summary>Settings</summary>
                  <pre class="well verbatim">{JSON.stringify(run.settings, null, 2)}</pre>
                </details>
              </Window>
            );
          })}
        </div>
      )}
    </Loaded>
  );
}

function Sources({ site }: { site: Site }) {
  const sets = setsOf(site);
  const models = modelsOf(site);
  return (
    <Window title="Sources and licences">
      {sets.length > 0 && (
        <Table
          label="Sets"
          rows={sets}
          columns={[
            { head: "Set", cell: (set) => set.name },
            { head: "Source", cell: (set) => set.source },
            { head: "Licence", cell: (set) => set.licence },
            { head: "SHA-256", cell: (set) => <code class="verbatim">{set.sha256}</code> },
          ]}
        />
      )}
      {models.length > 0 && (
        <Table
          label="Models"
          rows={models}
          columns={[
            { head: "Model", cell: nameOf },
            { head: "Description", cell: (model) => model.description },
            { head: "Source", cell: (model) => model.source },
            { head: "Licence", cell: (model) => model.licence },
          ]}
        />
      )}
    </Window>
  );
}
