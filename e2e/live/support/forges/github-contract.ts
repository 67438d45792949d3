import { validate } from "@octokit/graphql-schema";
import { Ajv } from "ajv";
import { expect } from "vitest";
import document from "../../fixtures/github-openapi.json" with { type: "json" };
import type { Call } from "./loopback.ts";

const forBodies = new Ajv({ strict: false, validateFormats: false });
const forParameters = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

/** Throws unless GitHub's published documents allow the request. A field that they do not name is a fault too. */
export function checkRequest({ method, url, body, headers }: Call) {
  expect(headers).toMatchObject({ "user-agent": "pawl", "x-github-api-version": "2022-11-28" });
  if (url.pathname === "/graphql") return expect(validate(JSON.parse(body).query)).toEqual([]);

  const routeOf = (path: string) => new RegExp(`^${path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`);
  const operation = document.operations.find(
    (each) => each.method === method.toLowerCase() && routeOf(each.path).test(url.pathname),
  );
  if (!operation)
    throw new Error(`${method} ${url.pathname} is not among those of scripts/github-openapi.mjs.`);

  const parameters = {
    properties: Object.fromEntries(operation.parameters.map(({ name, schema }) => [name, schema])),
    additionalProperties: false,
  };
  const inPath = routeOf(operation.path).exec(url.pathname)?.groups;
  check(forParameters, parameters, { ...inPath, ...Object.fromEntries(url.searchParams) });
  if (!operation.body) return expect(body).toBe("");
  const closed = "properties" in operation.body && { additionalProperties: false };
  check(forBodies, { ...operation.body, ...closed }, JSON.parse(body));
}

function check(ajv: Ajv, schema: object, data: unknown) {
  if (!ajv.validate(schema, data)) throw new Error(`${ajv.errorsText()}: ${JSON.stringify(data)}`);
}
