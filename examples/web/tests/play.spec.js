import { readFile } from "node:fs/promises";
import {
  accepted, button, clickCard, clickPlaces, expect, linksTo, log, open, photograph, place, record,
  status, test, updateOf,
} from "./support.js";

const PAIR = ["Alder", "Birch"];
const refusal = (page) => page.locator("#refusal");

test("a piece shows where it can go, and a refusal gives its reason", async ({ sit }) => {
  const [white, black] = await sit("chess", PAIR);
  await clickPlaces(white, "g1");
  await expect(white.locator("#board .target")).toHaveCount(2);
  await clickPlaces(white, "g3");
  await expect(refusal(white)).toContainText("knight");
  await photograph(white, "refusal");
  await place(white, "e2").dragTo(place(white, "e4"));
  await expect(log(black)).toHaveText("White moves the pawn from e2 to e4.");
  await expect(refusal(white)).toBeEmpty();

  const top = async (page, name) => (await place(page, name).boundingBox()).y;
  expect(await top(white, "e8")).toBeLessThan(await top(white, "e1"));
  expect(await top(black, "e1")).toBeLessThan(await top(black, "e8"));
  await black.reload();
  await expect(status(black)).toHaveText("Your move.");
  await expect(place(black, "e4").locator("[data-kind=pawn]")).toBeVisible();
});

test.describe(() => {
  test.use({ hasTouch: true });
  test("a move can be made by keyboard, and by tapping", async ({ sit }) => {
    const [white, black] = await sit("chess", PAIR);
    await white.getByRole("link", { name: "ludorum" }).focus();
    const keys = ["Tab", "ArrowUp", "ArrowLeft", "Enter", "ArrowUp", "ArrowUp", "Enter"];
    for (const key of keys) await white.keyboard.press(key);
    await expect(log(black)).toHaveText("White moves the pawn from a2 to a4.");
    for (const name of ["g8", "f6"]) await place(black, name).tap();
    await expect(log(white)).toContainText("Black moves the knight from g8 to f6.");
  });
});

test("a promotion, and a man to take, are offered as choices", async ({ sit }) => {
  const opening = "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6".split(" ");
  const [white] = await sit(record("chess", opening), PAIR);
  await clickPlaces(white, "b7", "a8");
  await expect(white.locator("#choices button")).toHaveCount(4);
  await photograph(white, "promotion");
  await button(white, "knight").click();
  await expect(log(white)).toContainText("makes it a knight, taking the rook on a8");

  const [miller] = await sit(record("nine-mens-morris", ["a1", "a7", "d1", "d7"]), PAIR);
  await clickPlaces(miller, "g1");
  await expect(miller.locator("#board .target")).toHaveCount(2);
  await expect(miller.locator("#prompt")).toHaveText("Pick the piece to take.");
  await photograph(miller, "mill");
  await clickPlaces(miller, "d7");
  await expect(log(miller)).toContainText("taking the man on d7");
});

test("a spectator sees the last move and its capture marked", async ({ context, server }) => {
  const links = await linksTo(server, record("checkers", ["11-15", "22-18", "15x22"]), PAIR);
  const page = await open(context, links[2]);
  const fill = (name) => place(page, name).locator("polygon").first().getAttribute("fill");
  expect(await fill("15")).toBe(await fill("22"));
  expect(await fill("15")).not.toBe(await fill("16"));
  await expect(place(page, "18").locator("path")).toHaveCount(1);
  await expect(place(page, "17").locator("path")).toHaveCount(0);
  await expect(page.locator("#buttons button, #board .live")).toHaveCount(0);
});

// Its wide screenshot is the README's picture.
test("a piece shows its ways into both other sectors of a board for three", async ({ sit }) => {
  const opening = "Ae2Ae4 Be2Be3 Cd2Cd4 Ag1Af3 Bg1Bf3 Cb1Cc3 Ad2Ad3 Bd2Bd3 Ce2Ce3 Ac1Ae3 Bb1Bc3 Cg1Cf3";
  const [page] = await sit(record("yalta", opening.split(" ")), ["", "Guest", null]);
  await clickPlaces(page, "Ae3");
  const { moves } = await updateOf(page);
  await expect(page.locator("#board .target")).toHaveCount(moves.filter(({ from }) => from === "Ae3").length);
  for (const sector of "BC") await expect(page.locator(`.target[data-place^=${sector}]`)).not.toHaveCount(0);
  await photograph(page, "readme");
});

test("a bid, and its amount, are offered as choices", async ({ sit }) => {
  const [page] = await sit("primero:players=2", PAIR);
  await button(page, "bid numerus").click();
  await page.getByRole("combobox").selectOption("33");
  await button(page, "name").click();
  await expect(log(page)).toContainText("33");
});

test("several cards are played together", async ({ sit }) => {
  const cards = [..."23456789TJQKA"].flatMap((rank) => [..."dchs"].map((suit) => rank + suit));
  const [page] = await sit(record("deuces", cards.map((card) => `deal:${card}`)), [...PAIR, "C", "D"]);
  const play = async (...hand) => {
    for (const card of hand) await clickCard(page, card);
    await button(page, "play these cards").click();
  };
  await play("3d", "9d");
  await expect(refusal(page)).not.toBeEmpty();
  await expect(refusal(page)).not.toContainText("not a legal move");
  await accepted(page, () => play("3d", "4d", "5d", "6d", "7d"));
  await expect(log(page)).toContainText("and the seven of diamonds");
});

test("both seats build their set-ups at once", async ({ sit }) => {
  const [white, black] = await sit("fortress-chess", PAIR);
  await button(black, "king, 1 left").click();
  await expect(black.locator("#board [data-place]")).toHaveCount(32);
  await place(black, "h8").click();
  await expect(place(black, "h8").locator("[data-kind=king]")).toBeVisible();
  await photograph(black, "tray");
  await place(black, "h8").dragTo(place(black, "g8"));
  await expect(place(black, "g8").locator("[data-kind=king]")).toBeVisible();
  await place(black, "g8").click();
  await button(black, "Take it back").click();
  await expect(button(black, "king, 1 left")).toBeVisible();
  await button(black, "Ready").click();
  await expect(refusal(black)).not.toBeEmpty();

  for (const page of [black, white]) {
    await expect(page.locator("#board [data-kind]")).toHaveCount(0);
    await expect(page.locator("#download")).toBeHidden();
    await accepted(page, () => button(page, "Layout: inventor").click());
    await accepted(page, () => button(page, "Ready").click());
  }
  await expect(status(white)).toHaveText("Your move.");
  await expect(black.locator("#board [data-kind]")).toHaveCount(32);
  await expect(black.locator("#download")).toBeVisible();
});

test("Go ends with dead stones that both players confirm", async ({ sit }) => {
  const moves = "c1 d1 c2 d2 c3 d3 c4 d4 c5 d5 b2 a1 pass".split(" ");
  const [black, white] = await sit(record("go:size=5,komi=0.5", moves), PAIR);
  await button(white, "pass").click();
  await expect(place(black, "a1")).toHaveClass(/dead/);
  await photograph(black, "dead-stones");
  await accepted(black, () => button(black, "Confirm").click());
  await place(white, "a1").click();
  await expect(place(black, "a1")).not.toHaveClass(/dead/);
  await place(black, "a1").click();
  await expect(place(white, "a1")).toHaveClass(/dead/);
  await accepted(white, () => button(white, "Confirm").click());
  await expect(status(white)).toHaveText("Waiting for Black.");
  await button(black, "Confirm").click();
  await expect(status(white)).toContainText("Black wins");
  await expect(white.locator("#board .live")).toHaveCount(0);
});

test("a move is taken back against the bot, but not against a person", async ({ sit }) => {
  const [page] = await sit("brandubh", ["Alder", null]);
  await clickPlaces(page, "d2", "e2");
  await expect(log(page).locator("li")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(log(page)).toBeEmpty();

  const [first] = await sit("brandubh", PAIR);
  await clickPlaces(first, "d2", "e2");
  await expect(log(first)).not.toBeEmpty();
  await expect(button(first, "Undo")).toHaveCount(0);
});

test("a draw needs both players, and the bot takes a seat that leaves", async ({ sit }) => {
  const [white, black] = await sit("chess", PAIR);
  await button(white, "Offer a draw").click();
  await expect(status(white)).toHaveText("Your move.");
  await button(black, "Accept the draw").click();
  await expect(status(white)).toContainText("The game is drawn");

  const [first, second] = await sit("yalta", [...PAIR, "Cedar"]);
  await button(first, "Leave").click();
  await expect(status(second)).toHaveText("Your move.");
  expect((await updateOf(first)).buttons).toEqual([]);
});

test("a game is downloaded in its own format, and opened again", async ({ sit }) => {
  const [white, black] = await sit("chess", PAIR);
  await clickPlaces(white, "e2", "e4");
  await expect(log(black)).not.toBeEmpty();
  await button(black, "Resign").click();
  await expect(status(white)).toContainText("White wins");
  const [download] = await Promise.all([white.waitForEvent("download"), white.locator("#download").click()]);
  expect(download.suggestedFilename()).toBe("chess.pgn");
  expect(await readFile(await download.path(), "utf8")).toContain("1. e4 1-0");

  await black.goto("/");
  await expect(black.locator("#games")).not.toBeEmpty();
  const broken = { name: "a.pgn", mimeType: "text/plain", buffer: Buffer.from("1. e5") };
  await black.locator("#file").setInputFiles(broken);
  await expect(black.locator("#trouble")).toContainText("e5");
  await black.locator("#file").setInputFiles(await download.path());
  await button(black, "Start").click();
  await expect(status(black)).toContainText("White wins");
  await expect(log(black)).toContainText("from e2 to e4");
});

test("options change the seats, a friend gets a link, and names stay text", async ({ page, context }) => {
  const name = "<img src=x>&amp;";
  await page.goto("/");
  await page.locator("button[name=hearts]").click();
  await page.getByText("Options", { exact: true }).click();
  await page.locator("[name=players]").fill("9");
  await button(page, "Start").click();
  await expect(page.locator("#order-refusal")).toContainText("players");
  await page.locator("[name=players]").fill("3");
  await page.keyboard.press("Tab");
  await expect(page.locator("#players .row")).toHaveCount(3);
  await page.getByLabel("Seat 2", { exact: true }).selectOption("Person");
  await page.getByLabel("Name for Seat 0").fill(name);
  await photograph(page, "new-game");
  await button(page, "Start").click();

  const friend = await context.newPage();
  await friend.goto(await page.locator("#links").getByLabel("Seat 2").inputValue());
  await expect(friend.locator("#seats li")).toHaveText([`Seat 0${name}`, "Seat 1Bot", "Seat 2(you)"]);
  await expect(friend.locator("#invite")).toBeHidden();
});
