import { api, call } from "./http";
import { withLabels } from "./labels";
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

/** Says refused settings by their labels in the form. */
export function byLabel(request: string): (fault: unknown) => Promise<never> {
  return async (fault) => {
    if (fault instanceof Refused) {
      const settings = await declared(request);
      const label = fault.about && settings[fault.about.setting]?.title;
      const text = label ? `“${label}” ${fault.about?.problem}` : fault.message;
      throw new Refused(withLabels(text, settings));
    }
    throw fault;
  };
}
