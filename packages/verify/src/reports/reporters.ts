import type { Clean, Reading, Tool } from "../diagnostics/parser.ts";
import { goTest } from "../diagnostics/tools/go-test.ts";
import { jest } from "../diagnostics/tools/jest.ts";
import { playwright } from "../diagnostics/tools/playwright.ts";
import { pytest } from "../diagnostics/tools/pytest.ts";
import { vitest } from "../diagnostics/tools/vitest.ts";
import { readJestReport } from "./jest-report.ts";
import { readPlaywrightReport } from "./playwright-report.ts";
import { readPytestReport } from "./pytest-report.ts";

/** How to make a test runner say more, with the same tests and a log that is still readable. */
export interface Reporter {
  tool: Tool;
  args(file: string): string[];
  /** The variable that names the report, if no argument does. */
  variable?: string;
  /** Matches the project's own arguments that would conflict with ours. */
  clash: RegExp;
  /** Matches conflicting settings in the tool's configuration files. */
  config?: { file: RegExp; clash: RegExp };
  /** A run that leaves neither this report nor a summary did not come to its end. */
  isAlwaysWritten?: boolean;
  /** May throw for a report that is malformed. Absent if only the log changes. */
  read?(report: string, clean: Clean): Reading;
}

// The linters and compilers are absent: their JSON takes the place of the readable output.
export const REPORTERS: Reporter[] = [
  {
    tool: vitest,
    args: (file) => ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`],
    clash: /^(?:--reporter|--output-?[fF]ile|--config|--root|-[cr]$|(?:bench|list)$)/,
    config: { file: /^vite(?:st)?\.config\./, clash: /\b(?:reporters|outputFile)\b/ },
    read: (report, clean) => readJestReport(report, clean, " > "),
  },
  {
    tool: jest,
    args: (file) => ["--json", `--outputFile=${file}`],
    clash: /^--(?:json|output-?[fF]ile|listTests)/,
    read: (report, clean) => readJestReport(report, clean, " › "),
  },
  {
    tool: playwright,
    args: () => ["--reporter=list,json"],
    variable: "PLAYWRIGHT_JSON_OUTPUT_NAME",
    // A project's own reporter can change the verdict.
    clash: /^(?:--reporter|--config|--list|-c$)/,
    config: { file: /^playwright\.config\./, clash: /\breporter\b/ },
    read: readPlaywrightReport,
  },
  {
    tool: pytest,
    // Only the older dialect names each test's file.
    args: (file) => [`--junitxml=${file}`, "-o", "junit_family=xunit1"],
    clash: /junit|^(?:-[chV]+|--(?:help|version|markers|fixtures\S*|cache-show\S*))$/,
    isAlwaysWritten: true,
    config: {
      file: /^(?:\.?pytest\.(?:ini|toml)|pyproject\.toml|tox\.ini|setup\.cfg)$/,
      clash: /junit/,
    },
    read: readPytestReport,
  },
  // Go names the tests that pass only with `-v`, and its JSON would take the place of the log.
  { tool: goTest, args: () => ["-v"], clash: /^--?(?:v|json|args|c)(?:=|$)/ },
];
