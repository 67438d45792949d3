import { canaryMessage, type Breakage } from "@pawl/engine/ports";

/**
 * Well-formed code that fails when it is loaded. A script such as `eslint . && node --test || true`
 * would take a syntax error for proof that its tests can fail, so linters are given nothing to find.
 */
const THROWING: [RegExp, string][] = [
  [
    /\.[cm]?[jt]sx?$/,
    `/* eslint-disable */\n// prettier-ignore\nthrow new Error("${canaryMessage}");\n`,
  ],
  [/\.py$/, `raise RuntimeError("${canaryMessage}")\n`],
  [/\.rb$/, `# frozen_string_literal: true\n\nraise '${canaryMessage}'\n`],
  [/\.php$/, `<?php\n\nthrow new Exception('${canaryMessage}');\n`],
  [/\.(?:sh|bash)$/, `#!/bin/sh\necho "${canaryMessage}" >&2\nexit 1\n`],
];

/** No language parses this. PHP and the template languages need their opening tags to try. */
const GARBLED = `<?php <script> ) ] } ${canaryMessage} ( [ {\n`;

export function brokenText(path: string, how: Breakage): string {
  const throwing = THROWING.find(([pattern]) => pattern.test(path))?.[1];
  return (how === "throws" && throwing) || GARBLED;
}
