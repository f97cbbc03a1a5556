import { readFileSync, readdirSync } from "node:fs";
import { GAMES, accepted, button, clickAnyMove, expect, log, photograph, status, test, updateOf } from "./support.js";

test("the lobby has every game, with its picture and rules", async ({ page, request }) => {
  const games = await (await request.get("/api/games")).json();
  expect(games.map(({ name }) => name).sort()).toEqual(GAMES.toSorted());
  for (const name of GAMES) {
    await expect(await request.get(`/docs/images/${name}.svg`)).toBeOK();
    expect((await (await request.get(`/docs/rules/${name}`)).text()).length, name).toBeGreaterThan(1000);
  }
  await page.goto("/");
  await expect(page.locator("#games li")).toHaveCount(GAMES.length);
  await photograph(page, "lobby");
  await page.getByLabel("Find a game").fill("hexagon");
  await expect(page.locator("#games li:visible b")).toHaveText(["yalta"]);
});

test("neither the server nor the script names a game", () => {
  const names = new RegExp(`\\b(${GAMES.filter((name) => name !== "go").join("|")})\\b|"go"`, "i");
  for (const folder of ["../src/", "../static/"].map((path) => new URL(path, import.meta.url))) {
    for (const file of readdirSync(folder)) expect(readFileSync(new URL(file, folder), "utf8"), file).not.toMatch(names);
  }
});

async function startAndMove(page, name) {
  await page.goto("/");
  await page.locator(`button[name="${name}"]`).click();
  await button(page, "Start").click();
  await expect(page.locator("#board > svg")).toBeVisible();
  const first = await updateOf(page);
  if (first.set_up) {
    await photograph(page, `${name}-set-up`);
    await accepted(page, () => button(page, "Fill at random").click());
    await accepted(page, () => button(page, "Ready").click());
  }
  if (first.buttons.some(({ label }) => label === "Throw")) {
    await accepted(page, () => button(page, "Throw").click());
    await expect(log(page)).not.toBeEmpty();
  }
  await expect(status(page)).toHaveText(/Your move|The dice are ready|Game over/);
  if ((await updateOf(page)).moves.length) await clickAnyMove(page);
  await expect(log(page)).not.toBeEmpty();
  await photograph(page, name);
}

// A new window costs more than a game does, so each of the two workers plays half of them in one.
for (const half of [0, 1]) {
  test(`every game starts from the lobby and takes a move by clicking, part ${half + 1}`, async ({ page }) => {
    test.setTimeout(900_000);
    // The lobby's pictures are slow to draw, and have their own test.
    await page.route("**/docs/images/*", (route) => route.abort());
    for (const name of GAMES.filter((_, index) => index % 2 === half)) {
      await test.step(name, () => startAndMove(page, name));
    }
  });
}

test("a whole fortress is set up on the board for three", async ({ sit }) => {
  const [page] = await sit("grand-fortress-chessers:players=3", [null, "Birch", null]);
  await accepted(page, () => button(page, "Layout: slow-ride").click());
  await expect(page.locator("#board [data-kind]")).toHaveCount(40);
  const labels = await page.locator("#board > svg > text").evaluateAll((all) =>
    all.map((label) => `${label.getAttribute("x")},${label.getAttribute("y")}`));
  expect(new Set(labels).size, "each file and rank has its label in a place of its own").toBe(16);
  await photograph(page, "sector");
  await button(page, "Ready").click();
  await expect(status(page)).toHaveText("Your move.");
  await clickAnyMove(page);
  await photograph(page, "grand-for-three");
});

test("three people play Hearts to its end from three pages", async ({ sit }) => {
  test.setTimeout(600_000);
  const pages = await sit("hearts:players=3,target=1", ["Alder", "Birch", "Cedar"]);
  let moves = 0;
  for (;;) {
    const turn = (await updateOf(pages[0])).seats.findIndex((seat) => seat.is_awaited);
    if (turn < 0) break;
    await expect(pages[turn].locator("#download")).toBeHidden();
    await clickAnyMove(pages[turn]);
    moves += 1;
  }
  expect(moves).toBeGreaterThanOrEqual(9 + 48);
  for (const page of pages) {
    await expect(status(page)).toHaveText(/^Game over. (Seat .* wins?|The game is drawn)/);
    await expect(page.locator("#download")).toBeVisible();
  }
});
