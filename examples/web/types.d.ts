// What the server sends (src/lobby.rs, src/update.rs), and what the page's modules pass each other.

export interface GameOption {
  name: string;
  help: string;
  words: string[];
  values: string;
  default: string;
}

export interface Entry {
  name: string;
  summary: string;
  seats: [number, number];
  options: GameOption[];
}

export type Source = { spec: string } | { record: number[] };

export interface Tokens {
  seats: (string | null)[];
  spectator: string;
}

/** The serde form of `Action` in src/table.rs. */
export type Action = string | Record<string, unknown>;

/** A move's text and label, with the library's `MoveInfo`. */
export interface Move {
  text: string;
  label: string;
  kind: string;
  from: string | null;
  to: string | null;
  path: string[];
  captured: string[];
  cards: string[];
  amount: number | null;
  word: string | null;
}

export interface SeatInfo {
  title: string;
  paint: string;
  name: string | null;
  is_you: boolean;
  is_awaited: boolean;
  wants_draw: boolean;
}

export interface SetUp {
  tray: { kind: string; count: number; picture: string; places: string[] }[];
  text: string;
}

export interface Update {
  game: string;
  spec: string;
  seats: SeatInfo[];
  status: string;
  picture: string;
  captions: string[];
  log: string[];
  moves: Move[];
  combinable: string[];
  buttons: { label: string; action: Action }[];
  set_up: SetUp | null;
  dead: string[] | null;
  can_download: boolean;
}

/** A place of a board, or one card or die on a table. */
export interface Spot {
  place: string;
  isFull: boolean;
  card?: string;
}

export interface Button {
  label: string;
  /** What it shows, if that is not its label. */
  face?: (Node | string)[];
  isPressed?: boolean;
  /** The amounts to choose from, if it stands for many moves. */
  amounts?: string[];
  press(amount: number): void;
}

/** Turns picks into requests. */
export interface Picker {
  pick(spot: Spot, isDrag?: boolean): void;
  /** Ends a drag, on a spot or off the board. */
  drop(spot: Spot | undefined): void;
  canDrag(spot: Spot): boolean;
  /** The spot's CSS classes. */
  look(spot: Spot): string;
  /** What to pick next, where that is not plain. */
  prompt(): string;
  /** The choices that are not made on the board. */
  buttons(): Button[];
}
