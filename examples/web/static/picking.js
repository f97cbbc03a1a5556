// What picking a place or card means: while playing, while setting up, and while counting.

/** @import { Action, Button, Move, Picker, SetUp, Spot, Update } from "../types.js" */
/** @typedef {(action: Action) => void} Send */

/** More amounts than this are offered as a list, and not as a button each. */
const LONGEST_ROW = 6;
/** @type {Record<string, string>} What is done with cards, by the kind of move. */
const VERBS = { play: "play", give: "pass", discard: "discard" };

/** @param {Record<string, boolean | undefined>} flags */
function classes(flags) {
  return Object.keys(flags).filter((name) => flags[name]).join(" ");
}

/** @param {Move} move */
function isOnBoard(move) {
  return ["move", "castle", "place", "remove"].includes(move.kind);
}

/**
 * @param {Move[]} moves
 * @param {Send} send
 * @returns {Button[]}
 */
function buttonsFor(moves, send) {
  return moves.flatMap((move) => {
    const { label, text, word } = move;
    const series = moves.filter((other) => other.word === word && other.amount !== null);
    if (word && new Set(series.map((it) => it.amount)).size > LONGEST_ROW) {
      const press = (/** @type {number} */ index) => send({ move: series[index]?.text });
      return move === series[0] ? { label: word, amounts: series.map((it) => `${it.amount}`), press } : [];
    }
    const isUnique = moves.filter((other) => other.label === label).length === 1;
    return { label: isUnique ? label : `${label} (${text})`, press: () => send({ move: text }) };
  });
}

/**
 * Each pick narrows the moves that are meant, until one is left.
 * @param {Update} update
 * @param {Send} send
 * @returns {Picker}
 */
export function movePicker({ moves, combinable }, send) {
  const [onBoard, ofCards] = [moves.filter(isOnBoard), moves.filter((move) => move.cards.length)];
  const playable = new Set([...combinable, ...ofCards.flatMap((move) => move.cards)]);
  const sources = new Set(onBoard.map((move) => move.from));
  const verb = VERBS[ofCards[0]?.kind ?? ""] ?? "play";
  /** @type {string[]} */
  let places = [];
  /** @type {Spot[]} */
  let cards = [];
  let meant = onBoard;

  const isArrived = () => meant.every((move) => move.to === meant[0]?.to) && places.includes(meant[0]?.to ?? "");
  const isChoice = () => places.length > 0 && meant.length > 0 && meant.every((move) => !next(move).length);
  /**
   * The places that can be picked next for a move: its start, then its way, then what it alone takes.
   * @param {Move} move
   */
  const next = (move) => {
    if (!places.length) return [move.from ?? move.to ?? move.captured[0]];
    if (!isArrived()) return [move.to, ...move.path];
    return [...move.path, ...move.captured].filter((place) =>
      meant.some((other) => ![...other.path, ...other.captured].includes(place)));
  };
  /** @param {Action} [action] */
  const finish = (action) => {
    [places, cards, meant] = [[], [], onBoard];
    if (action) send(action);
  };
  const playCards = () => finish({ gesture: { cards: cards.map((it) => it.card ?? "") } });
  /** @param {Spot} spot */
  const isInHand = (spot) =>
    spot.card !== undefined && (playable.has(spot.card) || ofCards.some((it) => it.from === spot.place));

  return {
    pick(spot, isDrag) {
      const { place } = spot;
      if (isInHand(spot)) {
        cards = cards.includes(spot) ? cards.filter((it) => it !== spot) : [...cards, spot];
        if (!combinable.length && !isDrag && cards.length) playCards();
        return;
      }
      const fitting = meant.filter((move) => next(move).includes(place));
      const ending = fitting.filter((move) => places.length && move.to === place);
      if (fitting.length) {
        [places, meant] = [[...places, place], ending.length ? ending : fitting];
        const [only] = meant;
        if (only && meant.length === 1 && (places.length > 1 || !only.from)) finish({ move: only.text });
      } else if (places.length && (places.includes(place) || sources.has(place) || places.length > 1)) {
        const isAnother = !places.includes(place) && sources.has(place);
        finish();
        if (isAnother) this.pick(spot);
      } else if (!places.length && spot.isFull && !sources.has(null) && onBoard.length) {
        // A piece with no move can be picked too, so that the game can say why it has none.
        [places, meant] = [[place], []];
      } else if (places.length || sources.has(null)) {
        finish({ gesture: { places: [...places, place] } });
      }
    },
    drop(spot) {
      if (cards.length) playCards();
      else if (spot) this.pick(spot);
    },
    canDrag: (spot) => isInHand(spot) || (sources.has(spot.place) && places.length < 2),
    look(spot) {
      if (spot.card !== undefined) {
        const live = playable.has(spot.card) && isInHand(spot);
        return classes({ live, idle: isInHand(spot) && !live, picked: cards.includes(spot) });
      }
      const live = meant.some((move) => next(move).includes(spot.place));
      return classes({
        live,
        hinted: live && !places.length && sources.size <= 4 && spot.isFull,
        target: live && places.length > 0,
        picked: places.includes(spot.place),
      });
    },
    prompt() {
      if (playable.size) return `Pick ${combinable.length ? "the cards" : "a card"} to ${verb}.`;
      if (isChoice()) return "Choose one:";
      if (!isArrived()) return "";
      return meant.some((move) => move.path.length) ? "Pick the way to go." : "Pick the piece to take.";
    },
    buttons() {
      if (cards.length) return [{ label: `${verb} these cards`, press: playCards }];
      const rest = moves.filter((move) => !isOnBoard(move) && !move.cards.length);
      return buttonsFor(isChoice() ? meant : rest, send);
    },
  };
}

/**
 * A kind from the tray goes where it is put, and a piece on the board moves or goes back.
 * @param {SetUp} setUp
 * @param {{ kind?: string }} hand What has been taken from the tray. It outlasts an update.
 * @param {Send} send
 * @returns {Picker}
 */
export function setUpPicker({ tray }, hand, send) {
  /** @type {string | undefined} */
  let from;
  const spare = () => tray.find(({ kind }) => kind === hand.kind);
  if (!spare()) hand.kind = tray[0]?.kind;
  /** @param {unknown} change */
  const arrange = (change) => {
    from = undefined;
    send({ arrange: change });
  };
  return {
    pick({ place, isFull }) {
      if (from === place) from = undefined;
      else if (from) arrange({ move: { from, to: place } });
      else if (isFull) from = place;
      else if (spare()) arrange({ place: { kind: hand.kind, to: place } });
    },
    drop(spot) {
      if (spot) this.pick(spot);
      else arrange({ "take-back": from });
    },
    canDrag: (spot) => spot.isFull && (!from || from === spot.place),
    look({ place, isFull }) {
      return classes({ live: isFull || !!from || spare()?.places.includes(place), picked: place === from });
    },
    prompt() {
      if (from) return "Pick its new place.";
      return spare() ? `Pick a place for the ${hand.kind}, or take a layout.` : "Pick any piece to move it.";
    },
    buttons: () => (from ? [{ label: "Take it back", press: () => arrange({ "take-back": from }) }] : []),
  };
}

/**
 * @param {string[]} dead
 * @param {Send | undefined} send How to correct the dead stones, while that can be done.
 * @returns {Picker}
 */
export function countPicker(dead, send) {
  return {
    pick: ({ place, isFull }) => isFull && send?.({ toggle: place }),
    drop() {},
    canDrag: () => false,
    look: ({ place, isFull }) => classes({ live: isFull && !!send, dead: dead.includes(place) }),
    prompt: () => (send ? "Dead stones are shown faded. Pick any group that is wrong." : ""),
    buttons: () => [],
  };
}
