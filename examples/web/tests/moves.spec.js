// Games of arbitrary moves, with no browser: every move on offer must be within reach of the script's picks.

import { movePicker } from "../static/picking.js";
import { GAMES, act, expect, linksTo, news, post, test } from "./support.js";

const LENGTH = Number(process.env.MOVES ?? 12);
const VARIANTS = ["grand-fortress-chessers:players=3", "fortress-chessers:eggs=4,snakes=4", "kriegspiel:umpire=berkeley"];
const FILES = { chess: "pgn", checkers: "pdn", go: "sgf" };

/** The text of each move that some row of picks and buttons sends. */
function withinReach(update) {
  const names = update.moves.flatMap(({ from, to, path, captured }) => [from, to, ...path, ...captured]);
  const places = [...new Set(names)].filter(Boolean).map((place) => ({ place, isFull: true }));
  const cards = update.moves.flatMap(({ from, cards }) => cards.map((card) => ({ place: from, isFull: true, card })));
  const reached = new Set();
  const explore = (picks) => {
    let hasSent = false;
    const picker = movePicker(update, ({ move, gesture }) => {
      hasSent = true;
      reached.add(move ?? update.moves.find((it) => `${it.cards}` === `${gesture.cards}`)?.text);
    });
    for (const spot of picks) picker.pick(spot);
    if (hasSent) return;
    const live = [...places, ...(picks.length ? [] : cards)].filter((spot) => picker.look(spot).includes("live"));
    for (const { amounts, press } of picker.buttons()) (amounts ?? [0]).forEach((_, index) => press(index));
    if (picks.length < 8) for (const spot of live) explore([...picks, spot]);
  };
  explore([]);
  return reached;
}

for (const spec of [...GAMES, ...VARIANTS]) {
  test(`${spec}: every move can be picked, and a download opens again`, async ({ server }) => {
    const { seats } = await (await post(`${server.url}api/preview`, { spec })).json();
    const links = await linksTo(server, spec, seats);
    const spectator = links.at(-1);
    for (let made = 0; made < LENGTH; ) {
      const { seats: shown, status } = await news(spectator);
      if (status.startsWith("Game over")) break;
      const link = links[Math.max(0, shown.findIndex((seat) => seat.is_awaited))];
      const update = await news(link);
      const move = update.moves[(7919 * (made + 1)) % update.moves.length];
      const step = update.buttons.find(({ label }) => ["Ready", "Throw", "Confirm"].includes(label));
      if (update.set_up) await act(link, { arrange: "fill" });
      if (move) {
        const reached = withinReach(update);
        expect(update.moves.filter(({ text }) => !reached.has(text)), update.log.join("\n")).toEqual([]);
      }
      // With neither, the dice are still rolling.
      if (move || step) await act(link, move ? { move: move.text } : step.action);
      if (move || step) made += 1;
    }

    const { log: before, can_download: isOffered } = await news(spectator);
    const download = await fetch(`${spectator}/record`);
    expect(download.ok).toBe(isOffered);
    if (spec in FILES) expect(download.headers.get("content-disposition")).toContain(`${spec}.${FILES[spec]}`);
    if (download.ok) {
      const [again] = (await linksTo(server, await download.text(), seats)).slice(-1);
      const { log } = await news(again);
      expect(log.length).toBeGreaterThan(0);
      expect(log.slice(0, before.length)).toEqual(before);
    }
  });
}
