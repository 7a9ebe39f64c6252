import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { codeOf, Failure, reasonOf, wrongUsage } from "./failure.ts";
import { printQuestions } from "./questions.ts";
import { DEFAULT_PORT, exportSite, serve } from "./site.ts";
import { verifyFiles } from "./verify.ts";

const HELP = `Nibble Arcade: three learning games.

  nibble [serve] [--port N] [--host H]
      Serves the arcade on 127.0.0.1, port ${DEFAULT_PORT} or the next free one.
      --host 0.0.0.0 lets in other devices on your network.

  nibble export DIR
      Writes the static site, for any web host.

  nibble verify FILE... [--json]
      Plays replays again, and prints a line for each. This proves that the
      moves give the score, not that a person made them.

  nibble questions FILE [--json]
      Reads a question list (text, CSV, TSV or xlsx) as the arcade would, and
      prints each question with its answer, and each problem with its row.

  nibble --help, nibble --version

Exit 0 is success, 1 a refused file or another failure, and 2 wrong usage.`;

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const OPTIONS_OF = new Map([
  ["serve", ["port", "host"]],
  ["export", []],
  ["verify", ["json"]],
  ["questions", ["json"]],
]);

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command = "serve", ...operands] = positionals;
  const [first] = operands;
  if (values.help || values.version || command === "help") {
    console.log(values.version ? version : HELP);
    return;
  }

  const allowed = OPTIONS_OF.get(command);
  if (!allowed) throw wrongUsage(`There is no command "${command}".`);
  const stray = Object.keys(values).find((option) => !allowed.includes(option));
  if (stray) throw wrongUsage(`"${command}" has no option --${stray}.`);

  if (command === "serve") {
    if (first !== undefined) throw wrongUsage(`"serve" takes only options, not "${first}".`);
    await serve(values.host, values.port);
  } else if (command === "export") {
    if (!first || operands.length > 1) throw wrongUsage('"export" needs one folder.');
    await exportSite(first);
  } else if (command === "questions") {
    if (!first || operands.length > 1) throw wrongUsage('"questions" needs one file.');
    process.exitCode = (await printQuestions(first, values.json ?? false)) ? 0 : 1;
  } else {
    if (first === undefined) throw wrongUsage('"verify" needs at least one replay file.');
    process.exitCode = (await verifyFiles(operands, values.json ?? false)) ? 0 : 1;
  }
}

// With nobody to hear the verdict, as behind `head`, stop quietly, and claim no success that was not reached.
process.stdout.on("error", () => process.exit(process.exitCode ?? 1));

run(process.argv.slice(2)).catch((thrown: unknown) => {
  const unparsed = codeOf(thrown)?.startsWith("ERR_PARSE_ARGS");
  const error = unparsed ? wrongUsage(reasonOf(thrown).replace(/\. To specify.*/s, ".")) : thrown;
  console.error(reasonOf(error));
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
});
