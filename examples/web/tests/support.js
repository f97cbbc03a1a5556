// A server of the tests' own, and the things that players do.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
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
  sit: ({ context, server }, use) => use((game, names) => sit({ context, server }, game, names)),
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

// Tests are listed before there is a server to ask, so the games are known by their pictures.
const pictures = readdirSync(new URL("../../../docs/images", import.meta.url));
export const GAMES = pictures.filter((file) => file.endsWith(".svg")).map((file) => file.slice(0, -4));

export function post(url, body) {
  return fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}

/** Asks for something that the server must accept. */
export async function act(link, action) {
  const reason = await (await post(link, action)).text();
  if (reason) throw new Error(`${JSON.stringify(action)}: ${reason}`);
}

/** Starts a game from a spec or a record's text, and returns the address of each seat, and then the spectators'. */
export async function linksTo(server, game, names) {
  const source = game.includes("\n") ? { record: [...Buffer.from(game)] } : { spec: game };
  const response = await post(`${server.url}api/tables`, { source, names });
  if (!response.ok) throw new Error(await response.text());
  const { seats, spectator } = await response.json();
  return [...seats, spectator].map((token) => token && `${server.url}api/links/${token}`);
}

/** A record of these moves, from the usual start. */
export function record(spec, moves) {
  return `ludorum-record 1\ngame ${spec}\n${moves.map((move) => `move ${move}\n`).join("")}end unfinished\n`;
}

export async function open(context, link) {
  const page = await context.newPage();
  await page.goto(link.replace("api/links/", "#"));
  await expect(page.locator("#board > svg")).toBeVisible();
  return page;
}

/** A page for each person in a new game. */
async function sit({ context, server }, game, names) {
  const seats = (await linksTo(server, game, names)).slice(0, -1);
  return Promise.all(seats.filter(Boolean).map((link) => open(context, link)));
}

export const news = async (link) => (await fetch(link)).json();
export const updateOf = (page) => news(page.url().replace("#", "api/links/"));
export const place = (page, name) => page.locator(`#board [data-place="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.locator("#status");
export const log = (page) => page.locator("#log");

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
