// The list of games, and the form that starts one.

/** @import { Entry, GameOption, Source, Tokens } from "../types.js" */
import { byId, element, post, reasonOf, titleOf } from "./page.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("new-game"));

export async function showLobby() {
  /** @type {Entry[]} */
  const games = await (await fetch("/api/games")).json();
  byId("games").append(...games.map(card));
  byId("title").textContent = "Choose a game";
  byId("lobby").hidden = false;
  byId("cancel").onclick = () => dialog.close();

  const filter = /** @type {HTMLInputElement} */ (byId("filter"));
  filter.oninput = () => {
    for (const item of byId("games").querySelectorAll("li")) {
      item.hidden = !item.textContent.toLowerCase().includes(filter.value.trim().toLowerCase());
    }
  };

  const input = /** @type {HTMLInputElement} */ (byId("file"));
  byId("open").onclick = () => input.click();
  input.onchange = async () => {
    try {
      const source = { record: [...new Uint8Array(await input.files?.[0]?.arrayBuffer() ?? [])] };
      const { game } = await (await post("/api/preview", source)).json();
      const entry = games.find((it) => it.name === game);
      if (entry) await offer({ ...entry, options: [] }, () => source);
      byId("trouble").textContent = "";
    } catch (error) {
      byId("trouble").textContent = `That file cannot be opened: ${reasonOf(error)}`;
    }
    input.value = "";
  };
}

/** @param {Entry} entry */
function card(entry) {
  const button = element(
    "button",
    { name: entry.name, onclick: () => offer(entry, () => ({ spec: specOf(entry) })) },
    element("img", { src: `/docs/images/${entry.name}.svg`, alt: "", loading: "lazy" }),
    element("b", {}, titleOf(entry.name)),
    element("span", {}, entry.summary),
    element("small", {}, `${[...new Set(entry.seats)].join(" to ")} players`),
  );
  return element("li", {}, button);
}

/**
 * Only what was changed is named, since one option's default may depend on another.
 * @param {Entry} entry
 */
function specOf(entry) {
  const form = new FormData(/** @type {HTMLFormElement} */ (byId("order")));
  const given = entry.options.map((option) => ({ ...option, value: form.get(option.name) }));
  const changed = given.filter(({ value }) => value);
  return `${entry.name}:${changed.map(({ name, value }) => `${name}=${value}`).join(",")}`;
}

/** @param {GameOption} option */
function optionRow({ name, help, words, values, default: usual }) {
  const others = words.filter((word) => word !== usual).map((word) => new Option(word));
  /** @type {HTMLElement} */
  const field = words.length
    ? element("select", { name }, new Option(usual, ""), ...others)
    : element("input", { name, placeholder: usual, inputMode: "decimal" });
  const hint = element("small", {}, words.length ? help : `${help} (${values})`);
  return element("label", { className: "row" }, element("span", {}, titleOf(name)), field, hint);
}

/**
 * @param {string} title
 * @param {number} seat
 */
function playerRow(title, seat) {
  const name = element("input", { placeholder: "Name", maxLength: 24, ariaLabel: `Name for ${title}` });
  const who = element("select", { className: "who", ariaLabel: title }, new Option("Person"), new Option("Bot"));
  who.onchange = () => (name.hidden = who.value === "Bot");
  who.selectedIndex = Math.min(seat, 1);
  name.hidden = seat > 0;
  return element("div", { className: "row" }, element("span", {}, title), who, name);
}

/**
 * Opens the form for a game.
 * @param {Entry} entry
 * @param {() => Source} source
 */
async function offer(entry, source) {
  const [players, refusal] = [byId("players"), byId("order-refusal")];
  /** @param {() => Promise<void>} step */
  const attempt = (step) => step().then(() => "", reasonOf).then((why) => (refusal.textContent = why));
  const seat = async () => {
    /** @type {{ seats: string[] }} */
    const { seats } = await (await post("/api/preview", source())).json();
    if (seats.length !== players.children.length) players.replaceChildren(...seats.map(playerRow));
  };
  const start = async () => {
    await seat();
    const names = [...players.querySelectorAll("input")].map((it) => (it.hidden ? null : it.value.trim()));
    /** @type {Tokens} */
    const tokens = await (await post("/api/tables", { source: source(), names })).json();
    const own = tokens.seats.find((token) => token) ?? tokens.spectator;
    // Only the browser that starts a game ever has the others' links.
    localStorage.setItem(own, JSON.stringify(tokens));
    location.hash = own;
  };

  byId("new-title").textContent = titleOf(entry.name);
  byId("summary").textContent = `${entry.summary}.`;
  byId("new-rules").setAttribute("href", `/docs/rules/${entry.name}`);
  byId("options").replaceChildren(...entry.options.map(optionRow));
  byId("more").hidden = entry.options.length === 0;
  byId("options").onchange = () => attempt(seat);
  byId("order").onsubmit = (event) => {
    event.preventDefault();
    attempt(start);
  };
  players.replaceChildren();
  await attempt(seat);
  dialog.showModal();
}
