import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { printMarks } from "./commands/marks.ts";
import { writeScorm } from "./commands/scorm.ts";
import { codeOf, Failure, reasonOf, wrongUsage } from "./system/failure.ts";
import { printPaths } from "./commands/paths.ts";
import { printQuestions } from "./commands/questions.ts";
import { printRoster } from "./commands/roster.ts";
import { exportSite, serve } from "./commands/site.ts";
import { verifyFiles } from "./commands/verify.ts";
import { HELP } from "./help.ts";

const OPTIONS = {
  port: { type: "string" },
  host: { type: "string" },
  data: { type: "string" },
  database: { type: "string" },
  json: { type: "boolean" },
  columns: { type: "string" },
  header: { type: "string" },
  separator: { type: "string" },
  encoding: { type: "string" },
  correct: { type: "string" },
  to: { type: "string" },
  order: { type: "string" },
  sheet: { type: "string" },
  roles: { type: "string" },
  task: { type: "string" },
  goal: { type: "string" },
  "frame-origins": { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

interface Command {
  readonly options: readonly string[];
  /** What follows its name, unless nothing does. */
  readonly needs?: string;
  /** How many of those, if not one. */
  readonly count?: 2 | "many";
  /** False for a failure that it has reported itself. */
  readonly run: (values: Values, first: string, all: readonly string[]) => unknown;
}

const STORAGE = ["data", "database"];
const A_NAME = "one name, in quotes if it has spaces";
const READING = ["json", "columns", "header", "separator", "encoding"];

/** The class server's code is loaded only for its own commands. */
const COMMANDS = new Map<string, Command>(
  Object.entries({
    serve: { options: ["port", "host", "frame-origins"], run: serve },
    export: { options: [], needs: "one folder", run: (_, folder) => exportSite(folder) },
    verify: {
      options: ["json"],
      needs: "at least one replay file",
      count: "many",
      run: ({ json = false }, _, files) => verifyFiles(files, json),
    },
    marks: {
      options: ["json", "task"],
      needs: "at least one file",
      count: "many",
      run: (flags, _, files) => printMarks(files, flags),
    },
    scorm: {
      options: ["goal"],
      needs: "an address, in quotes, and the name of a zip file",
      count: 2,
      run: ({ goal }, address, [, file = ""]) => writeScorm(address, file, goal),
    },
    paths: { options: ["json"], run: ({ json = false }) => printPaths(json) },
    questions: {
      options: [...READING, "correct", "to"],
      needs: "one file",
      run: (flags, file) => printQuestions(file, flags),
    },
    roster: {
      options: [...READING, "order", "sheet", "roles"],
      needs: "one file",
      run: (flags, file) => printRoster(file, flags),
    },
    classroom: {
      options: [...STORAGE, "port", "host"],
      run: async (values) => (await import("./classroom/serve.ts")).serveClassroom(values),
    },
    "classroom add-teacher": {
      options: STORAGE,
      needs: A_NAME,
      run: async (values, name) => (await import("./classroom/add-teacher.ts")).addTeacher(name, values),
    },
    "classroom set-admin": {
      options: STORAGE,
      needs: A_NAME,
      run: async (values, name) => (await import("./classroom/teachers.ts")).chooseAdmin(name, values),
    },
    "classroom erase-teacher": {
      options: STORAGE,
      needs: A_NAME,
      run: async (values, name) => (await import("./classroom/teachers.ts")).eraseAccount(name, values),
    },
    "classroom backup": {
      options: STORAGE,
      needs: "one file",
      run: async (values, file) => (await import("./classroom/backups.ts")).backUp(file, values),
    },
    "classroom restore": {
      options: STORAGE,
      needs: "one file",
      run: async (values, file) => (await import("./classroom/backups.ts")).restoreBackup(file, values),
    },
  } satisfies Record<string, Command>),
);

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const words = positionals[0] === "classroom" ? 2 : 1;
  const name = positionals.length > 0 ? positionals.slice(0, words).join(" ") : "serve";
  const operands = positionals.slice(words);
  const [first = ""] = operands;
  if (values.help || values.version || name === "help") {
    console.log(values.version ? version : HELP);
    return;
  }

  const command = COMMANDS.get(name);
  if (!command) throw wrongUsage(`There is no command "${name}".`);
  const stray = Object.keys(values).find((option) => !command.options.includes(option));
  if (stray) throw wrongUsage(`"${name}" has no option --${stray}.`);
  if (!command.needs && operands.length > 0)
    throw wrongUsage(`"${name}" takes only options, not "${first}".`);
  const { count = 1 } = command;
  if (command.needs && (count === "many" ? operands.length === 0 : !first || operands.length !== count))
    throw wrongUsage(`"${name}" needs ${command.needs}.`);
  process.exitCode = (await command.run(values, first, operands)) === false ? 1 : 0;
}

// With nobody to hear the verdict, as behind `head`, stop quietly, and claim no success that was not reached.
process.stdout.on("error", () => process.exit(process.exitCode ?? 1));

run(process.argv.slice(2)).catch((thrown: unknown) => {
  const unparsed = codeOf(thrown)?.startsWith("ERR_PARSE_ARGS");
  const error = unparsed ? wrongUsage(reasonOf(thrown).replace(/\. To specify.*/s, ".")) : thrown;
  console.error(reasonOf(error));
  process.exitCode = error instanceof Failure ? error.exitCode : 1;
});
