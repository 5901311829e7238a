// The layout of docs/architecture.md: what each part may import from this workspace.
const mayImport = {
  "packages/protocol": [],
  "packages/replies": [],
  "packages/guard": [],
  "packages/scripted": [],
  "packages/workspace": [],
  "packages/sandbox": [],
  "packages/models": ["protocol"],
  "packages/gateway": ["protocol", "replies", "models"],
  "packages/drivers": ["protocol"],
  "packages/cluster": ["protocol"],
  "packages/turn": ["protocol", "replies", "guard"],
  "packages/assist": ["protocol", "turn"],
  "packages/worker": [
    "assist",
    "turn",
    "cluster",
    "protocol",
    "replies",
    "guard",
    "models",
    "gateway",
    "drivers",
    "workspace",
    "sandbox",
  ],
  "packages/api": ["protocol"],
  "packages/cli": ["protocol", "drivers", "worker", "api", "scripted"],
  "packages/web": ["protocol"],
  harness: ["protocol"],
  eval: ["protocol", "models"],
};

const TESTS = "\\.test\\.tsx?$|/test/";

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([part, others]) => ({
      name: `layout-of-${part}`,
      severity: "error",
      from: { path: `^${part}/`, pathNot: TESTS },
      to: {
        path: "^(packages|harness|eval|test)/",
        pathNot: ["/package\\.json$", `^${part}/`, ...others.map((name) => `^packages/${name}/`)],
      },
    })),
    {
      name: "pure-packages-do-no-io",
      severity: "error",
      from: { path: "^packages/(replies|guard|turn|assist)/", pathNot: TESTS },
      to: { dependencyTypes: ["core"], path: "fs|net|http|child_process" },
    },
    {
      name: "cli-loads-the-worker-and-api-on-demand",
      severity: "error",
      from: { path: "^packages/cli/", pathNot: ["worker-main", TESTS] },
      to: { path: "^packages/(worker|api)/", dynamic: false },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    // Type imports count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^packages/cli/dist/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
