import { api, call } from "./http";
import { Refused } from "./useLoad";

/** A setting as its schema describes it. */
export interface Declared {
  title: string;
  description: string;
  default?: string | number | boolean;
  type?: "string" | "integer" | "number" | "boolean";
  enum?: string[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
}

export type Declarations = Record<string, Declared>;

interface Operation {
  operationId: string;
  parameters?: { name: string; in: string; schema: Declared }[];
  requestBody?: { content: Record<string, { schema: { $ref?: string } }> };
}

interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, { properties?: Declarations }> };
}

let kept: Promise<Document> | undefined;

/** The settings of a kind of run, or of an operation, by its id. */
export async function declared(request: string): Promise<Declarations> {
  kept ??= call<Document>("GET", api(["openapi.json"], { requests: "true" })).catch((fault) => {
    kept = undefined;
    throw fault;
  });
  const { paths, components } = await kept;
  const operation = Object.values(paths)
    .flatMap((path) => Object.values(path))
    .find((each) => each.operationId === request);
  if (!operation) {
    const ofKind = Object.values(components.schemas).find((each) => each.properties?.kind?.enum?.[0] === request);
    const { kind: _kind, dry_run: _dry, ...settings } = ofKind?.properties ?? {};
    return settings;
  }
  const body = operation.requestBody?.content["application/json"]?.schema.$ref?.split("/").pop();
  const query = operation.parameters?.filter((each) => each.in === "query") ?? [];
  return {
    ...Object.fromEntries(query.map((each) => [each.name, each.schema])),
    ...components.schemas[body ?? ""]?.properties,
  };
}

/** Says a refused setting by its label in the form, where the server has named the field. */
export function byLabel(request: string): (fault: unknown) => Promise<never> {
  return async (fault) => {
    if (fault instanceof Refused && fault.about) {
      const label = (await declared(request))[fault.about.setting]?.title;
      throw label ? new Refused(`“${label}” ${fault.about.problem}`) : fault;
    }
    throw fault;
  };
}
