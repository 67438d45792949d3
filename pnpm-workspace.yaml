packages: [packages/*, apps/*, e2e]
engineStrict: true
ignoredBuiltDependencies: ["@swc/core", esbuild, protobufjs]
# Newer releases of these, which tsdown and knip would pull in, need Node 22.
overrides:
  ast-kit: 3.0.0-beta.1
  "@babel/parser@^8.0.0-0": 8.0.0-rc.3
  "@babel/types@^8.0.0-0": 8.0.0-rc.3
  "@babel/helper-string-parser@^8.0.0-0": 8.0.0-rc.3
  "@babel/helper-validator-identifier@^8.0.0-0": 8.0.0-rc.3
  knip>strip-json-comments: 5.0.3
  # The plugin runs in Rolldown here.
  rollup-plugin-license>rollup: "-"
patchedDependencies:
  # It gives socat 0.6 s to start, which a busy machine can exceed.
  "@anthropic-ai/sandbox-runtime@0.0.78": patches/@anthropic-ai__sandbox-runtime@0.0.78.patch
