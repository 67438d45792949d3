/** Imports only point down this list. Packages on one line may not import each other. */
const layers = [
  ["e2e"],
  ["apps/cli", "apps/library", "apps/web"],
  ["apps/http"],
  ["packages/evals"],
  ["packages/host"],
  ["packages/agents", "packages/verify", "packages/cluster"],
  ["packages/runner"],
  ["packages/engine"],
  ["packages/git", "packages/plan"],
  ["packages/process"],
  ["packages/errors"],
];

/** Within the engine, calls only go down this list of folders. */
const stages = ["run", "loop"];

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
    ...stages.slice(1).map((stage, above) => ({
      name: "calls-go-down-the-stages",
      from: { path: `${engine}${stage}/` },
      to: {
        path: `${engine}(${stages.slice(0, above + 1).join("|")})/`,
        dependencyTypesNot: ["type-only"],
      },
    })),
    {
      name: "no-cycles",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "the-dashboard-knows-only-the-api",
      from: { path: "^apps/web/" },
      to: { path: "^(packages|apps/http)/", pathNot: "^apps/http/src/(client|api).ts$" },
    },
    { name: "resolvable", from: {}, to: { couldNotResolve: true } },
    {
      name: "only-the-store-holds-sql",
      from: { path: "/src/", pathNot: `${engine}store/` },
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
          `${engine}(machines/|prompt/|loop/(schedule|in-progress)|ladder/(judge|tally|ratchet\\.ts)|landing/train)`,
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
      conditionNames: ["import", "node", "default"],
    },
  },
};
