// A server of the tests' own, and the things that players do.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Starts a server on a free port. */
export async function serve(...flags) {
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(process.env.LUDORUM_WEB, ["--listen", "127.0.0.1:0", ...flags], { stdio });
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http:\S+/)[0], stop: () => server.kill() };
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve("--bot-ms", "10", "--max-games", "400");
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // No page may fail, or reach for anything but its server.
  context: async ({ context, server }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    context.on("dialog", (dialog) => dialog.accept());
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Starts a game from a spec or a record's text, and returns its tokens. */
export async function create(request, game, names) {
  const source = game.includes("\n") ? { record: [...Buffer.from(game)] } : { spec: game };
  const response = await request.post("/api/tables", { data: { source, names } });
  expect(response.status(), await response.text()).toBe(200);
  return response.json();
}

/** A record of these moves, from the usual start. */
export function record(spec, moves) {
  return `ludorum-record 1\ngame ${spec}\n${moves.map((move) => `move ${move}\n`).join("")}end unfinished\n`;
}

async function open(context, token) {
  const page = await context.newPage();
  await page.goto(`/#${token}`);
  await expect(page.locator("#board > svg")).toBeVisible();
  return page;
}

/** A page for each person in a new game. */
export async function sit(context, game, names) {
  const { seats } = await create(context.request, game, names);
  return Promise.all(seats.filter(Boolean).map((token) => open(context, token)));
}

export const api = (token) => `/api/links/${token}`;
export const place = (page, name) => page.locator(`#board [data-place="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.locator("#status");
export const log = (page) => page.locator("#log");

export async function updateOf(page) {
  return (await page.request.get(api(new URL(page.url()).hash.slice(1)))).json();
}

/** Does something that sends one request, and expects the server to accept it. */
export async function accepted(page, act) {
  const isPost = (response) => response.request().method() === "POST";
  const [answer] = await Promise.all([page.waitForResponse(isPost), act()]);
  expect(answer.status()).toBe(204);
}

export async function clickPlaces(page, ...names) {
  await expect(status(page)).toHaveText("Your move.");
  for (const name of names) await place(page, name).click();
}

/** Clicks the part of a card that the next one leaves bare. */
export async function clickCard(page, card) {
  await page.locator(`#board [data-kind="${card}"]`).first().click({ position: { x: 8, y: 30 } });
}

/** Makes the first move that the page is offered, by clicking. */
export async function clickAnyMove(page) {
  const { moves: [move], combinable, log: lines } = await updateOf(page);
  await expect(log(page).locator("li")).toHaveCount(lines.length);
  await accepted(page, async () => {
    if (move.cards.length) {
      await clickCard(page, move.cards[0]);
      if (combinable.length) await page.getByRole("button", { name: "these cards" }).click();
    } else if (["move", "place"].includes(move.kind)) {
      await clickPlaces(page, ...[move.from, move.to].filter(Boolean));
    } else {
      await button(page, move.label).click();
    }
  });
  await expect(log(page).locator("li").nth(lines.length)).toBeAttached();
}

/** Expects the page to fit a phone. With SCREENSHOTS set to a folder, saves a wide and a narrow picture there. */
export async function photograph(page, name) {
  const [folder, wide] = [process.env.SCREENSHOTS, page.viewportSize()];
  if (folder) await page.screenshot({ path: `${folder}/${name}-wide.png` });
  await page.setViewportSize({ width: 390, height: 800 });
  if (folder) await page.screenshot({ path: `${folder}/${name}-narrow.png` });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
  await page.setViewportSize(wide);
}
