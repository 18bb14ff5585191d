import { byLabel, declared } from "./declared";
import { api, call, fetchFile } from "./http";
import type { Estimate, Job, Recalibration, Run } from "./shapes";
import type { Actions, DataSource } from "./source";
import { follow } from "./stream";

const CONSENT = { consent: true };

const actions: Actions = {
  start: (request) => call<Run>("POST", api(["runs"]), request).catch(byLabel(request.kind)),
  preview: (request) =>
    call<Estimate>("POST", api(["runs"]), { ...request, dry_run: true }).catch(byLabel(request.kind)),
  stop: (id) => call("POST", api(["runs", id, "stop"]), {}),
  resume: (id, changes) => call("POST", api(["runs", id, "resume"]), changes).catch(byLabel("resumeRun")),
  deleteRun: (id) => call("DELETE", api(["runs", id])),
  site: (ids) => fetchFile(api(["site"], { runs: ids.join(",") })),
  pace: (id, change) => call("POST", api(["runs", id, "pace"]), change),
  move: (id, uci, ply) => call("POST", api(["runs", id, "moves"]), { uci, ply }),
  resign: (id) => call("POST", api(["runs", id, "resign"]), {}),
  grade: (id, game) => call("POST", api(["runs", id, "grading"]), { game }),
  grading: (id) => call("GET", api(["runs", id, "grading"])),
  saveFit: (id, fit) => call<Recalibration>("POST", api(["runs", id, "recalibration"]), fit).catch(byLabel("saveFit")),
  model: (name, action) => call("POST", api(["models", name, action]), action === "download" ? CONSENT : {}),
  engine: (name, action) => call("POST", api(["engines", name, action]), action === "install" ? CONSENT : {}),
  upload: (file, settings) =>
    call<Job>("POST", api(["sets"], { ...settings, file_name: file.name }), file).catch(byLabel("uploadSet")),
  imports: () => call("GET", api(["imports"])),
  importJob: (id) => call("GET", api(["jobs", id])),
  verifySet: (name) => call("POST", api(["sets", name, "verify"]), {}),
  removeSet: (name) => call("DELETE", api(["sets", name])),
  cancel: (job) => call("DELETE", api(["jobs", job])),
};

/** The running laboratory. */
export const server: DataSource = {
  runs: (kind, limit) => call("GET", api(["runs"], { brief: "true", kind, limit })),
  run: (id) => call("GET", api(["runs", id])),
  games: (id) => call("GET", api(["runs", id, "games"])),
  game: (id, unit) => call("GET", api(["runs", id, "games", unit])),
  gameGrades: (id) => call("GET", api(["runs", id, "grades"])),
  follow,
  positions: (id, filter, offset, limit) => call("GET", api(["runs", id, "positions"], { ...filter, offset, limit })),
  position: (id, unit, filter) => call("GET", api(["runs", id, "positions", unit], filter)),
  twins: (id, filter, offset, limit) => call("GET", api(["runs", id, "twins"], { ...filter, offset, limit })),
  rows: (id, filter, offset, limit) => call("GET", api(["runs", id, "rows"], { ...filter, offset, limit })),
  graded: (id, filter, offset, limit) => call("GET", api(["runs", id, "graded"], { ...filter, offset, limit })),
  comparison: (ids) => call("GET", api(["comparison"], { runs: ids.join(",") })),
  disagreements: (first, second, group, offset, limit) =>
    call("GET", api(["comparison", "disagreements"], { first, second, group, offset, limit })),
  recalibration: async (id, terms) => {
    const through = (await server.run(id)).last_event;
    const address = api(["runs", id, "recalibration"], { ...terms, through });
    return { ...(await call<Recalibration>("GET", address).catch(byLabel("recalibrate"))), through };
  },
  declared,
  models: () => call("GET", api(["models"])),
  engines: () => call("GET", api(["engines"])),
  sets: () => call("GET", api(["sets"])),
  results: () => call("GET", api(["results"])),
  turn: (id) => call("GET", api(["runs", id, "turn"])),
  exportUrl: (id, format) => api(["runs", id, "export"], { format }),
  page: async (id) => (await fetchFile(api(["runs", id, "export"], { format: "html" }))).text(),
  report: (id) => fetchFile(api(["runs", id, "export"], { format: "html" })),
  pgnUrl: (id, unit) => api(["runs", id, "games", unit, "pgn"]),
  actions,
};
