/** Writes the API's types from its OpenAPI description. */
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const api = JSON.parse(readFileSync("generated/openapi.json", "utf8"));

/** A request may leave out a field that has a default, and cannot set one that is read-only. */
function asSent({ properties, required = [], ...schema }) {
  const fields = Object.entries(properties).filter(([, field]) => !field.readOnly);
  return {
    ...schema,
    properties: Object.fromEntries(
      fields.map(([name, { default: _default, ...field }]) => [name, field]),
    ),
    required: required.filter((name) => !properties[name].readOnly),
  };
}

for (const { requestBody } of Object.values(api.paths).flatMap(Object.values)) {
  for (const content of Object.values(requestBody?.content ?? {})) {
    const name = content.schema.$ref?.split("/").pop();
    content.schema = asSent(name ? api.components.schemas[name] : content.schema);
  }
}

const types = await openapiTS(api, {
  transform: ({ format }) =>
    format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined,
});
writeFileSync("src/api/schema.d.ts", astToString(types));
