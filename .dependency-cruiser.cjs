/** Imports only point down this list. Packages on one line may not import each other. */
const layers = [
  ["e2e"],
  ["apps/cli", "apps/library", "apps/web"],
  ["apps/http", "apps/mcp"],
  ["packages/evals"],
  ["packages/host"],
  ["packages/agents", "packages/verify", "packages/forges", "packages/cluster"],
  ["packages/runner"],
  ["packages/engine"],
  ["packages/contents"],
  ["packages/git", "packages/plan"],
  ["packages/process"],
  ["packages/errors"],
];

/** The same goes for the engine's folders, and the files beside them come last. */
const ranks = [
  "run",
  "shipping",
  "loop",
  "attempt",
  "landing",
  "tip",
  "messages",
  "ladder",
  "reports",
  "sources",
  "limits",
  "kinds",
  "prompt",
  "store",
  "machines",
  "ports",
];

const anyOf = (folders) => `^(${folders.join("|")})/`;
const engine = "^packages/engine/src/";

module.exports = {
  forbidden: [
    ...layers.flatMap((layer, depth) =>
      layer.flatMap((folder) => {
        const notBelow = layers.slice(0, depth + 1).flat();
        const barred = notBelow.filter((other) => other !== folder);
        if (barred.length === 0) return [];
        return {
          name: "imports-point-down",
          from: { path: anyOf([folder]) },
          to: { path: anyOf(barred) },
        };
      }),
    ),
    ...ranks.slice(1).map((folder, above) => ({
      name: "engine-imports-point-down",
      from: { path: `${engine}${folder}/` },
      to: { path: `${engine}((${ranks.slice(0, above + 1).join("|")})/|index\\.ts)` },
    })),
    {
      name: "engine-imports-point-down",
      from: { path: `${engine}[^/]+$`, pathNot: `${engine}index\\.ts` },
      to: { path: `${engine}[^/]+/` },
    },
    {
      name: "engine-folders-are-ranked",
      from: {},
      to: { path: `${engine}[^/]+/`, pathNot: `${engine}(${ranks.join("|")})/[^/]+$` },
    },
    { name: "no-cycles", from: {}, to: { circular: true } },
    {
      name: "the-dashboard-knows-only-the-api",
      from: { path: "^apps/web/" },
      to: { path: "^(packages|apps/http)/", pathNot: "^apps/http/src/(client|api).ts$" },
    },
    { name: "resolvable", from: {}, to: { couldNotResolve: true } },
    {
      name: "only-a-store-holds-sql",
      from: { path: "/src/", pathNot: "/src/store/" },
      to: { path: "node_modules/(drizzle-orm|libsql)/" },
    },
    {
      name: "only-git-starts-git",
      from: { path: [engine, "^packages/runner/src/"] },
      to: { path: "^(node:)?child_process$" },
    },
    {
      name: "decisions-are-pure",
      from: {
        path: [
          `${engine}(machines|prompt|kinds)/`,
          `${engine}loop/(decide|schedule|in-progress|streaks)\\.ts`,
          `${engine}messages/(body|conventional|drafts|hook-answer|message|subject)\\.ts`,
          `${engine}landing/(train|gates|guard|contents)\\.ts`,
          `${engine}(ladder/(judge|tally|ratchet|select-rungs)|tip/facts)\\.ts`,
          `${engine}sources/(source|plan|goal|oneshot|plan-changes|same-plan)\\.ts`,
          "^packages/plan/src/",
          "^packages/evals/src/report/",
        ],
      },
      to: {
        path: ["^(node:)?(fs|child_process|net|timers)", `${engine}store/`, "^packages/git/"],
        dependencyTypesNot: ["type-only"],
      },
    },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "/fixtures/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      // A package may hold nothing but types.
      mainFields: ["main", "types"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
