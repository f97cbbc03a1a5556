//! The manual. It is documentation only, so a program cannot name this module.
//!
//! Start with the [`guide`]. [`games`] has the rules, options and notation of each family.

/// A module for each page in `docs/`. The links come first, and so replace those at the foot of the page.
macro_rules! pages {
    ($($(#[$summary:meta])* $name:ident: $path:literal,)*) => {$(
        $(#[$summary])*
        #[doc = ""]
        #[doc = include_str!("preamble.md")]
        #[doc = include_str!(concat!("../../docs/", $path, ".md"))]
        pub mod $name {}
    )*};
}

pages! {
    /// Positions, games, specs, chance, secrets, diagrams, and what is stable.
    guide: "guide",
    /// Building a server or a front end.
    servers: "servers",
    /// Actions, observations and batches.
    learning: "learning",
    /// PGN, PDN, SGF and the library's own format.
    records: "records",
    /// The stored form of each type.
    serde: "serde",
    /// The search, and how well it plays.
    bot: "bot",
    /// Seasons, standings and results sheets.
    tourneys: "tourneys",
    /// The programs in the repository's `examples/`.
    examples: "examples",
    /// Every measured figure, with its method.
    performance: "performance",
    /// The layers, adding a game, tests and fuzzing.
    architecture: "architecture",
}

/// The rules, options and notation of each family of games.
pub mod games {
    pages! {
        /// Chess, Chess960 and medieval chess.
        chess: "games/chess",
        /// Progressive chess, Kriegspiel, and those ways to play any chess.
        progressive_and_blind: "games/progressive-and-blind",
        /// Fortress chess and Chessers.
        fortress: "games/fortress",
        /// Yalta and Grand Fortress Chessers.
        multi_seat: "games/multi-seat",
        /// English draughts.
        checkers: "games/checkers",
        /// Alquerque, hound and hare, and fox and geese.
        alquerque_and_hunts: "games/alquerque-and-hunts",
        /// Nine men's morris.
        morris: "games/morris",
        /// Brandubh, Tablut and Tawlbwrdd.
        tafl: "games/tafl",
        /// Hnefatafl, by the Copenhagen and Fetlar rules.
        hnefatafl: "games/hnefatafl",
        /// Go.
        go: "games/go",
        /// Haeseni chess, a dice race.
        haeseni: "games/haeseni",
        /// Hearts and Deuces.
        cards: "games/cards",
        /// In-and-in, Thirty-one, Three throws, Glic, Primero and Bowles.
        stakes: "games/stakes",
    }
}
