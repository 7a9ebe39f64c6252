import { button, visit } from "./drivers.ts";
import { downloaded, expect, fileOf, go, test, violations } from "./fixtures.ts";

const questions = (page) => page.getByRole("textbox", { name: "Questions" });
const importFile = (page, text, name = "legs.csv") =>
  page.getByLabel("Import a file").setInputFiles(fileOf(text, name));

const UNCLEAR = "Question,Option 1,Option 2,Option 3,Correct\nLegs on a hen,4,3,2,2";

test("an unclear file is asked about, and an unfinished import is found again @slow", async ({ page }) => {
  await visit(page, "#/lists");
  await importFile(page, UNCLEAR);
  await expect(page.getByRole("alert")).toContainText("the answer itself or a position");
  await expect(questions(page)).toHaveValue("");
  expect(await violations(page)).toEqual([]);

  await go(page, "#/lists", "Lists");
  await importFile(page, "2 + 2", "other.txt");
  await expect(questions(page)).toHaveValue("2 + 2");
  await go(page, "#/lists", "Lists");
  await page.reload();
  await page.getByRole("link", { name: "Finish “legs”" }).click();
  await questions(page).fill("5 + 5");
  await page.getByLabel("The answer’s column holds").selectOption("position");
  await expect(questions(page)).toHaveValue("5 + 5\nLegs on a hen [4 | 3 | 2] = 3");
  await page.getByLabel("The answer’s column holds").selectOption("value");
  await page.getByRole("combobox", { name: "Column B" }).selectOption("ignore");
  await expect(questions(page)).toHaveValue("5 + 5\nLegs on a hen [3 | 2] = 2");
  await button(page, "Save list").click();
  await expect(page.getByRole("link", { name: /^Finish/ })).toHaveText(["Finish “other”"]);
});

test("a bad row is mended in place, and the file's next form updates its list @slow", async ({ page }) => {
  await visit(page, "#/lists");
  await importFile(page, "Question,Answer\n6 x 7,43\nCapital of Peru,Lima");
  await page.getByRole("textbox", { name: "Row 2, column B" }).fill("");
  await page.keyboard.type("42");
  await button(page, "Save").click();
  await expect(page.getByRole("listitem")).toContainText("2 questions");

  await importFile(page, "Question,Answer\n6 x 7,42\n2 + 2,4\n3 + 3,6", "legs (1).csv");
  await expect(page.getByRole("switch", { name: "Update my list “legs”" })).toHaveAccessibleDescription(
    /^1 of its questions/,
  );
  await importFile(page, "Question,Answer\n6 x 7,42\n2 + 2,4\n4 + 4,8\n5 + 5,10", "legs (2).csv");
  await expect(questions(page)).toHaveValue("6 × 7\n2 + 2\n4 + 4\n5 + 5");
  await button(page, "Save list").click();
  await expect(page.getByRole("listitem")).toContainText("4 questions");

  await button(page, "Share").click();
  expect(await downloaded(page, "CSV")).toContain("6 × 7,42");
  const gift = await downloaded(page, "GIFT");
  await page.keyboard.press("Escape");
  await importFile(page, gift, "legs.gift.txt");
  await page.getByRole("switch").uncheck();
  await button(page, "Save list").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("columns are chosen for a table that was pasted", async ({ page }) => {
  await visit(page, "#/lists?edit=new");
  await questions(page).fill("Legs on a cat\t1\t4\nLegs on a bee\t2\t6");
  await button(page, "Choose columns").click();
  await page.getByRole("combobox", { name: "Column B" }).selectOption("ignore");
  await page.getByRole("combobox", { name: "Column C" }).selectOption("answer");
  await expect(questions(page)).toHaveValue("Legs on a cat = 4\nLegs on a bee = 6");
});
