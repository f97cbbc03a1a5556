// Makes the library's SVG answer to clicks, drags and keys, by its `data-place` and `data-kind`.

/** @import { Picker, Spot } from "../types.js" */
import { byId, picture } from "./page.js";

const board = byId("board");
/** How far a pointer moves before a press becomes a drag, in pixels. */
const SLACK = 6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Map<SVGGElement, Spot>} What can be picked: each place of a board, and each card on a table. */
let spots = new Map();
/** @type {Picker} */
let picker;
/** The spot that the keyboard is on. */
let cursor = 0;

/** @param {string} markup */
export function drawBoard(markup) {
  const hadFocus = board.contains(document.activeElement);
  const svg = picture(markup);
  svg.style.setProperty("--natural", `${svg.getAttribute("height")}px`);
  board.replaceChildren(svg);
  spots = new Map();
  for (const group of board.querySelectorAll("g")) {
    const { place, kind } = group.dataset;
    const holder = group.parentElement?.dataset.place;
    if (place !== undefined && !group.querySelector("[data-kind] > title")) {
      const [shape, piece] = [group.querySelector("polygon, rect"), group.querySelector("[data-kind]")];
      const veil = /** @type {Element} */ (shape?.cloneNode());
      veil.classList.add("veil");
      group.insertBefore(veil, group.querySelector("[data-kind], text"));
      spots.set(group, { place, isFull: piece !== null });
    } else if (kind !== undefined && holder !== undefined && group.querySelector("title")) {
      spots.set(group, { place: holder, isFull: true, card: kind });
    }
  }
  for (const group of spots.keys()) {
    Object.assign(group, { role: "button", tabIndex: -1, ariaLabel: group.firstChild?.textContent });
  }
  moveCursor(Math.min(cursor, spots.size - 1), hadFocus);
}

/** @param {Picker} next What picks mean from now on. */
export function markBoard(next) {
  picker = next;
  for (const [group, spot] of spots) group.setAttribute("class", picker.look(spot));
  board.classList.toggle("draggable", [...spots.values()].some(picker.canDrag));
  const live = [...spots.keys()].findIndex((group) => group.matches(".live"));
  if (live >= 0 && !board.contains(document.activeElement)) moveCursor(live, false);
}

/**
 * @param {number} index
 * @param {boolean} takesFocus
 */
function moveCursor(index, takesFocus) {
  const groups = [...spots.keys()];
  groups.forEach((group, at) => (group.tabIndex = at === index ? 0 : -1));
  cursor = Math.max(index, 0);
  if (takesFocus) groups[index]?.focus({ preventScroll: true });
}

/** @param {EventTarget | null} target */
function spotAt(target) {
  return [...spots].find(([group]) => target instanceof Node && group.contains(target));
}

/** @param {Element} group */
function centreOf(group) {
  const { x, y, width, height } = group.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

board.addEventListener("keydown", (event) => {
  const [found, arrow] = [spotAt(event.target), ARROWS[event.key]];
  if (found && (event.key === "Enter" || event.key === " ")) {
    picker.pick(found[1]);
  } else if (found && arrow) {
    // The nearest spot in that direction, where straying sideways counts for more.
    const from = centreOf(found[0]);
    const costs = [...spots.keys()].map(centreOf).map(({ x, y }) => {
      const ahead = (x - from.x) * arrow[0] + (y - from.y) * arrow[1];
      const aside = Math.abs((x - from.x) * arrow[1] - (y - from.y) * arrow[0]);
      return ahead > SLACK ? ahead + 4 * aside : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) moveCursor(costs.indexOf(least), true);
  } else {
    return;
  }
  event.preventDefault();
});

board.addEventListener("pointerdown", (down) => {
  const found = spotAt(down.target);
  if (!found || down.button !== 0) return;
  const [group, spot] = found;
  const [piece, svg] = [group.querySelector("[data-kind]") ?? group, group.ownerSVGElement];
  const ghost = /** @type {SVGGElement} */ (piece.cloneNode(true));
  const pressed = new AbortController();
  const { signal } = pressed;
  signal.onabort = () => ghost.remove();
  ghost.setAttribute("class", "dragged");

  addEventListener("pointermove", ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (!ghost.isConnected && Math.hypot(dx, dy) > SLACK && picker.canDrag(spot)) {
      svg?.append(ghost);
      if (!group.matches(".picked")) picker.pick(spot, true);
    }
    const scale = svg?.getScreenCTM()?.a ?? 1;
    ghost.setAttribute("transform", `translate(${dx / scale} ${dy / scale})`);
  }, { signal });
  addEventListener("pointerup", ({ clientX, clientY }) => {
    const [end, wasDragged] = [spotAt(document.elementFromPoint(clientX, clientY)), ghost.isConnected];
    pressed.abort();
    if (wasDragged && end?.[0] !== group) picker.drop(end?.[1]);
    else if (!wasDragged && end?.[0] === group) picker.pick(spot);
  }, { signal });
  addEventListener("pointercancel", () => pressed.abort(), { signal });
});

// A screen reader clicks without a pointer.
board.addEventListener("click", (event) => {
  const found = spotAt(event.target);
  if (found && event.detail === 0) picker.pick(found[1]);
});
