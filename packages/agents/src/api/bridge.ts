import { realpath } from "node:fs/promises";
import { readRequest } from "../bridge/protocol.ts";
import { Reporter } from "../bridge/reporter.ts";
import { connect } from "./connect.ts";
import { converse } from "./converse.ts";
import { ModelClient } from "./model-client.ts";
import { outputLimitOf } from "./output-limit.ts";
import { parseModel } from "./vendors.ts";

// The SDK would print them on stdout.
globalThis.AI_SDK_LOG_WARNINGS = false;

const request = await readRequest();
const reporter = new Reporter();
const model = parseModel(request.model);
if (model === null) throw new Error(`There is no vendor for the model ${request.model}`);

const env = { ...process.env };
for (const name of model.vendor.keyVariables) delete env[name];
const context = { root: await realpath("."), env, onProgress: () => reporter.alive() };

const client = new ModelClient(
  {
    model: connect(model, process.env),
    outputLimit: outputLimitOf(model),
    allowance: request.allowance,
  },
  reporter,
);
reporter.end(await converse(client, request, context, reporter));
