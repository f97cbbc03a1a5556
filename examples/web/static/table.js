// One table, as one link sees it.

/** @import { Action, Button, Picker, Tokens, Update } from "../types.js" */
import { drawBoard, markBoard } from "./board.js";
import { byId, element, picture, post, reasonOf, titleOf } from "./page.js";
import { countPicker, movePicker, setUpPicker } from "./picking.js";

const RETRY_MS = 2000;
const layoutText = /** @type {HTMLInputElement} */ (byId("layout-text"));

let address = "";
/** @type {Update | undefined} */
let shown;
/** @type {Picker} */
let picker;
/** @type {{ kind?: string }} */
const hand = {};

/**
 * Shows the table, and then each change to it.
 * @param {string} token
 */
export async function showTable(token) {
  address = `/api/links/${encodeURIComponent(token)}`;
  for (let seen = ""; ; ) {
    const response = await news(seen);
    byId("trouble").textContent = response ? "" : "The server does not answer. Trying again…";
    if (!response) {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
      seen = "";
    } else if (!response.ok) {
      throw new Error(await response.text());
    } else if (response.status === 200) {
      /** @type {Update} */
      const update = await response.json();
      if (!shown) showLinks(token, update);
      show(update);
      seen = response.headers.get("etag") ?? "";
    }
  }
}

/**
 * A hidden tab does not wait for news, since a browser has only six connections to a server.
 * @param {string} seen
 */
async function news(seen) {
  while (document.hidden && seen) {
    await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  }
  const hidden = new AbortController();
  const { signal } = hidden;
  document.onvisibilitychange = () => hidden.abort();
  const response = fetch(`${address}?${new URLSearchParams({ seen })}`, { signal });
  const answer = await response.catch(() => (signal.aborted ? new Response(null, { status: 204 }) : undefined));
  document.onvisibilitychange = null;
  return answer;
}

/** @param {Action} action */
async function send(action) {
  if (action === "resign" && !confirm("Give up your seat in this game?")) return;
  byId("refusal").textContent = await post(address, action).then(() => "", reasonOf);
}

/** @param {Update} update */
function isCounting({ seats }) {
  return seats.some((seat) => seat.is_you) && seats.some((seat) => seat.is_awaited);
}

/** @param {Update} update */
function show(update) {
  const { set_up: setUp, dead, seats } = update;
  // News that leaves the board as it was does not interrupt a move in the making.
  const essence = (/** @type {Update} */ it) => JSON.stringify([it.picture, it.moves, it.set_up, it.dead, it.dead && isCounting(it)]);
  if (!shown || essence(shown) !== essence(update)) {
    drawBoard(update.picture);
    layoutText.value = setUp?.text ?? "";
    if (setUp) picker = setUpPicker(setUp, hand, send);
    else if (dead) picker = countPicker(dead, isCounting(update) ? send : undefined);
    else picker = movePicker(update, send);
  }
  shown = update;

  document.title = `${update.status} · ${titleOf(update.game)}`;
  byId("title").textContent = titleOf(update.game);
  byId("title").title = update.spec;
  byId("status").textContent = update.status;
  byId("latest").textContent = update.log.at(-1) ?? "";
  byId("rules").setAttribute("href", `/docs/rules/${update.spec}`);
  byId("download").setAttribute("href", `${address}/record`);
  byId("download").hidden = !update.can_download;
  byId("layout").hidden = !setUp;
  byId("table").hidden = false;
  byId("captions").replaceChildren(...update.captions.map((line) => element("li", {}, line)));
  byId("seats").replaceChildren(...seats.map((seat) => {
    const notes = [seat.name ?? "Bot", seat.is_you && "(you)", seat.wants_draw && "offers a draw"];
    const className = `${seat.paint} ${seat.is_awaited ? "awaited" : ""}`;
    const rest = element("span", {}, notes.filter(Boolean).join(" "));
    return element("li", { className }, element("b", {}, seat.title), rest);
  }));
  showButtons("buttons", update.buttons.map(({ label, action }) => ({ label, press: () => send(action) })));
  showPicks();
  showLog(update.log);
}

/** Shows what depends on the picks so far. */
function showPicks() {
  markBoard({
    ...picker,
    pick(spot, isDrag) {
      picker.pick(spot, isDrag);
      showPicks();
    },
    drop(spot) {
      picker.drop(spot);
      showPicks();
    },
  });
  byId("prompt").textContent = picker.prompt();
  showButtons("choices", picker.buttons());
  showButtons("tray", (shown?.set_up?.tray ?? []).map(({ kind, count, picture: markup }) => ({
    label: `${kind}, ${count} left`,
    face: [picture(markup), String(count)],
    isPressed: hand.kind === kind,
    press: () => (hand.kind = kind),
  })));
}

/**
 * Replaces a row of buttons, and keeps the keyboard's place in it.
 * @param {string} id
 * @param {Button[]} buttons
 */
function showButtons(id, buttons) {
  const row = byId(id);
  const focused = [...row.querySelectorAll("button")].findIndex((button) => button === document.activeElement);
  row.replaceChildren(...buttons.flatMap(({ label, face, isPressed, amounts, press }) => {
    const list = amounts && element("select", { ariaLabel: label }, ...amounts.map((it) => new Option(it)));
    const onclick = () => {
      press(list?.selectedIndex ?? 0);
      showPicks();
    };
    const state = face ? { title: label, ariaLabel: label, ariaPressed: String(isPressed) } : {};
    const className = ["Ready", "Confirm", "Throw"].includes(label) ? "main" : "";
    const button = element("button", { onclick, className, ...state }, ...(face ?? [label]));
    return list ? [button, list] : button;
  }));
  if (focused >= 0) row.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

/**
 * Only new lines are added, so that a screen reader says only those.
 * @param {string[]} lines
 */
function showLog(lines) {
  const log = byId("log");
  const stale = [...log.children].findIndex((item, index) => item.textContent !== lines[index]);
  while (stale >= 0 && log.children.length > stale) log.lastChild?.remove();
  const fresh = lines.slice(log.children.length);
  for (const line of fresh) log.append(element("li", {}, line));
  if (fresh.length) log.scrollTop = log.scrollHeight;
}

/**
 * @param {string} own
 * @param {Update} update
 */
function showLinks(own, { seats }) {
  /** @type {Tokens | null} */
  const tokens = JSON.parse(localStorage.getItem(own) ?? "null");
  const rows = [...(tokens?.seats ?? []), tokens?.spectator].flatMap((token, seat) => {
    if (!token || token === own) return [];
    const link = element("input", { value: `${location.origin}/#${token}`, readOnly: true });
    link.onfocus = () => link.select();
    const title = element("span", {}, seats[seat]?.title ?? "Spectators");
    return [element("label", { className: "row" }, title, link)];
  });
  byId("links").replaceChildren(...rows);
  byId("local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  Object.assign(byId("invite"), { hidden: !rows.length, open: rows.length > 1 });
}

byId("layout").onsubmit = (event) => {
  event.preventDefault();
  send({ arrange: { load: layoutText.value } });
};
