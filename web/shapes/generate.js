// Writes the TypeScript types of the HTTP interface to ../target/api.d.ts. It asks a server that it starts itself:
// the jar in ONEPLY_JAR, or else the checkout's launcher, which builds first if it must.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import openapiTS, { astToString } from "openapi-typescript";

const { ONEPLY_JAR, JAVA_HOME } = process.env;
const java = JAVA_HOME ? join(JAVA_HOME, "bin", "java") : "java";
const [program, ...words] = ONEPLY_JAR ? [java, "-jar", ONEPLY_JAR] : ["../../oneply"];
const home = mkdtempSync(join(tmpdir(), "oneply-"));
const server = spawn(program, [...words, "serve", "--port", "0", "--json"], {
  env: { ...process.env, ONEPLY_HOME: home },
  stdio: ["ignore", "pipe", "inherit"],
});
const closed = once(server, "close");

try {
  const { value: line } = await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next();
  if (!line) {
    throw new Error("The server did not start. Its words are above.");
  }
  const reply = await fetch(`${JSON.parse(line).url}/api/openapi.json`);
  if (!reply.ok) {
    throw new Error(await reply.text());
  }
  const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };
  mkdirSync("../target", { recursive: true });
  writeFileSync("../target/api.d.ts", astToString(await openapiTS(await reply.json(), options)));
} finally {
  server.kill();
  await closed;
  rmSync(home, { recursive: true });
}
