import { expect, test } from "@jest/globals";
import { writeFiles } from "../sdk/builds.js";
import { manualsQuiz } from "../cards/support.js";
import { scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { axeProblems, LAPTOP, outOfViewProblems, PHONE, phoneProblems } from "./checks.js";
import { button, CHROMIUM, says, useSite } from "./table.js";

const ANSWERS = {
  bushy: "fox",
  night: "owl",
  tadpole: "frog",
  honey: "bee",
  house: "snail",
  arms: "octopus",
  ice: "polar bear",
  eggs: "hen",
};

/** Serves the manual's quiz with other cards. */
function useQuizWith(cardsCsv: string) {
  const folder = manualsQuiz(scratchFolder());
  writeFiles(folder, { "cards.csv": cardsCsv });
  return useSite(folder);
}

describeWith(CHROMIUM)("the manual's quiz (needs Chromium)", () => {
  const visit = useSite(manualsQuiz(scratchFolder()));

  test("has its cards face up with their art, and knows them at once", async () => {
    const page = await visit("", PHONE);
    await says(page, "0 in a row. Who");
    const drawn = await page
      .locator(".named-face img")
      .evaluateAll((images: HTMLImageElement[]) => Promise.all(images.map((image) => image.decode())));
    expect(drawn).toHaveLength(8);
    expect(await phoneProblems(page)).toEqual([]);
    expect(await axeProblems(page)).toEqual([]);

    const prompt = await page.locator(".prompt").innerText();
    const [, animal] = Object.entries(ANSWERS).find(([word]) => prompt.includes(word))!;
    await button(page, animal).click();
    await says(page, "1 in a row");
  });
});

describeWith(CHROMIUM)("cards of words alone (needs Chromium)", () => {
  const visit = useQuizWith("name,clue,caption,art\nmagnesium,a,Mg²⁺,none\nMUM,b,<b>,none\nowl,c,,");

  test("keep each word on one line, and show their captions", async () => {
    const page = await visit("", PHONE);
    await says(page, "0 in a row");
    const lines = await page.locator(".named-face .name").evaluateAll((names) =>
      names.map((name) => {
        const range = document.createRange();
        range.selectNodeContents(name);
        return range.getClientRects().length;
      }),
    );
    expect(lines).toEqual([1, 1, 1]);
    expect(await page.locator(".named-face .caption").allInnerTexts()).toEqual(["Mg²⁺", "<b>"]);
    expect(await axeProblems(page)).toEqual([]);
  });
});

describeWith(CHROMIUM)("a name too wide for its card (needs Chromium)", () => {
  const visit = useQuizWith("name,clue,art\nphotosynthesis,a,none\nhippopotamus,b,fox");

  test("is still large enough to read on a phone", async () => {
    const page = await visit("", PHONE);
    await says(page, "0 in a row");
    expect(await phoneProblems(page)).toEqual([]);
  });
});

describeWith(CHROMIUM)("more cards than fit a laptop (needs Chromium)", () => {
  const rows = Array.from({ length: 60 }, (_, index) => `word ${index},clue ${index},none`);
  const visit = useQuizWith(["name,clue,art", ...rows].join("\n"));

  test("scroll, while the machine and the prompt stay in view", async () => {
    const page = await visit("", LAPTOP);
    await says(page, "0 in a row");
    expect(await outOfViewProblems(page, ".machine")).toEqual([]);
    expect(await outOfViewProblems(page, ".prompt")).toEqual([]);
  });
});
