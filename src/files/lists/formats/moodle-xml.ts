import { decodeXML } from "entities/decode";
import { XMLParser } from "fast-xml-parser";
import * as v from "valibot";
import { message } from "../../../core/message.ts";
import { accept, refuse, type Outcome } from "../../../core/outcome.ts";
import type { Row } from "../../encodings/table.ts";
import { SKIPPED } from "../../tables/account.ts";
import { fromHtml, fromMarkdown } from "./html.ts";
import {
  cannotAsk,
  choiceRow,
  DESCRIPTION,
  NONE_RIGHT,
  numberRow,
  problem,
  quizRow,
  SEVERAL_NUMBERS,
  shortAnswerRow,
  type Quiz,
} from "./quiz.ts";

/** Moodle's own files nest under ten deep. */
const DEEPEST = 30;
/** A longer text is taken to have a picture written into it. */
const LONGEST_TEXT = 20_000;

const MARKUP = v.optional(v.string(), "");
const formatted = { text: MARKUP, "@format": v.optional(v.string(), "html") };
const questionSchema = v.object({
  "@type": MARKUP,
  category: v.fallback(v.object({ text: MARKUP }), { text: "" }),
  questiontext: v.fallback(v.object(formatted), { text: "", "@format": "html" }),
  answer: v.optional(
    v.array(v.object({ ...formatted, "@fraction": v.optional(v.string(), "0"), tolerance: MARKUP })),
    [],
  ),
  units: v.fallback(v.object({ unit: v.array(v.object({ unit_name: MARKUP })) }), { unit: [] }),
});

/** The inside of a `text` is taken as it stands, since some files have HTML there without CDATA. */
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  parseTagValue: false,
  processEntities: false,
  captureMetaData: true,
  maxNestedTags: DEEPEST,
  stopNodes: ["*.text"],
  isArray: (name) => ["question", "answer", "unit"].includes(name),
});

function textOf(part: { readonly text: string; readonly "@format": string }): string {
  if (part.text.length > LONGEST_TEXT) return "[picture]";
  const pieces = part.text.split(/<!\[CDATA\[(.*?)\]\]>/s);
  const text = pieces.map((piece, at) => (at % 2 === 1 ? piece : decodeXML(piece))).join("");
  if (part["@format"] === "markdown") return fromMarkdown(text);
  return part["@format"] === "plain_text" ? text : fromHtml(text);
}

function rowOf(number: number, element: unknown): Row {
  const parsed = v.safeParse(questionSchema, element);
  if (!parsed.success)
    return quizRow(number, [], problem(message("It is not written as Moodle writes a question.")));
  const { "@type": type, questiontext, answer, units, category } = parsed.output;
  const question = textOf(questiontext);
  const options = answer.map((one) => ({ text: textOf(one), credit: Number(one["@fraction"]) }));
  const [right, another] = answer.filter((one) => Number(one["@fraction"]) >= 100);
  switch (type) {
    case "category":
      return quizRow(number, [decodeXML(category.text)], { kind: "skipped", why: SKIPPED.setting });
    case "description":
      return quizRow(number, [question], DESCRIPTION);
    case "multichoice":
      return choiceRow(number, question, options);
    case "truefalse":
      return quizRow(number, [question, right ? textOf(right) : "", "True", "False"]);
    case "shortanswer":
      return shortAnswerRow(number, question, options);
    case "numerical":
      if (!right && answer.length > 0) return quizRow(number, [question], NONE_RIGHT);
      if (another) return quizRow(number, [question], SEVERAL_NUMBERS);
      return numberRow(
        number,
        question,
        right ? textOf(right).trim() : "",
        Number(right?.tolerance),
        units.unit[0]?.unit_name,
      );
    default:
      return quizRow(number, [question], cannotAsk(type));
  }
}

function questionsIn(xml: string): Outcome<readonly unknown[]> {
  if (/<!ENTITY/.test(xml))
    return refuse(
      message("This XML file defines entities of its own, which Moodle’s files never do."),
      "foreign",
    );
  if (!/<\/quiz\s*>/.test(xml))
    return refuse(message("This XML file is cut off before its end. Export it again."), "cut-off");
  try {
    return accept((parser.parse(xml) as { quiz?: { question?: unknown[] } }).quiz?.question ?? []);
  } catch (error) {
    return /nested/i.test(String(error))
      ? refuse(
          message("This XML file nests deeper than the limit of {limit} elements.", { limit: DEEPEST }),
          "too-large",
        )
      : refuse(message("This XML file is damaged: one of its tags is not closed. Export it again."));
  }
}

/** A question's row is the line of its opening tag. */
export function readMoodleXml(lines: readonly string[]): Outcome<Quiz> {
  const xml = lines.join("\n");
  const questions = questionsIn(xml);
  if (!questions.ok) return questions;
  let [line, nextLineAt] = [0, 0];
  const rows = questions.value.map((element) => {
    const place = (element as Record<symbol, { startIndex?: number } | undefined>)[
      XMLParser.getMetaDataSymbol() as symbol
    ];
    while (nextLineAt <= (place?.startIndex ?? 0) && line < lines.length)
      nextLineAt += (lines[line++]?.length ?? 0) + 1;
    return rowOf(line, element);
  });
  return accept({ title: "", rows, correct: "value" });
}
