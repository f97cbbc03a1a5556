//! What sets one hunt apart from another, and the set-up of a hunt.

use core::{fmt, hash::Hash};

use super::{Hunt, Side, movegen::Stage};
use crate::{
    CellSet, PositionError, Reason, Rulebook, RulesError,
    board::{CellBit, bits::Bits},
    engine::{
        generator::generated,
        options::{Options, check_ranges},
        rulebook::{About, Listed, no_secrets, position_impls},
    },
    games::lined::{board::Point, error::SetupError, setup::Setup},
};

/// The `Rules` of [`hound_and_hare`](crate::hound_and_hare) or [`fox_and_geese`](crate::fox_and_geese).
/// This trait is sealed.
pub trait HuntRules: Variant {
    /// A point of this hunt's board.
    type Cell: Point;
}

/// The side of [`HuntRules`] that only the library sees.
pub(crate) trait Variant: Options + Eq + Hash + fmt::Debug + Send + Sync + 'static {
    const ABOUT: &'static About;

    fn terms(self) -> Terms;
}

/// One hunt's options, in the words that all hunts share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    /// The points on which the prey start.
    pub(crate) prey: u64,
    /// Whether the hunter chooses its start. Otherwise that is the centre.
    pub(crate) free_start: bool,
    pub(crate) first: Side,
    pub(crate) min_prey: u8,
    pub(crate) chains: bool,
    pub(crate) straight_prey: bool,
}

/// What the catalog says of every hunt.
pub(crate) const HUNT: About = About {
    family: "alquerque-and-hunts",
    reasons: &[Reason::Penned, Reason::TooFew, Reason::Blocked],
    ..About::BOARD_GAME
};

fn stage_of<P: Point>(setup: &Setup<P, Side>, terms: Terms) -> Result<Stage, SetupError<P>> {
    let [hunters, prey] = setup.pieces.map(CellSet::bits);
    let too_few = prey.count() < terms.min_prey.into();
    let may_wait = terms.free_start && setup.side == Side::Hunter && !too_few && prey != P::BOARD;
    match hunters.count() {
        0 if !may_wait => return Err(SetupError::NoHunter),
        0 | 1 => {}
        _ => return Err(SetupError::TooManyHunters),
    }
    match setup.chain {
        Some(_) if !terms.chains => return Err(SetupError::ChainsOff),
        Some(_) if setup.side == Side::Prey => return Err(SetupError::PreyChain),
        _ => setup.check_chain()?,
    }
    Ok(match setup.chain {
        _ if too_few => Stage::TooFew,
        Some(_) => Stage::Chain,
        None if hunters == 0 => Stage::Placing,
        None => Stage::turn_of(setup.side),
    })
}

impl<R: HuntRules> Hunt<R> {
    /// The position that `setup` shows. Whether play could reach it is not checked.
    ///
    /// With too few prey the hunt is over, so the position has the prey on turn and no chain.
    ///
    /// # Errors
    /// If an option is out of range, there is not exactly one hunter on the board or waiting to be
    /// placed, or the chain is not one that the hunter could go on with.
    pub fn from_setup(
        setup: &Setup<R::Cell, Side>,
        rules: R,
    ) -> Result<Self, PositionError<SetupError<R::Cell>>> {
        check_ranges(rules)?;
        let stage = stage_of(setup, rules.terms()).map_err(PositionError::Invalid)?;
        let [hunter, prey] = setup.pieces.map(CellSet::bits);
        Ok(Self { hunter, prey, stage, rules })
    }

    /// This position, to edit.
    pub fn to_setup(&self) -> Setup<R::Cell, Side> {
        let pieces = Side::ALL.map(|side| self.pieces(side));
        Setup { pieces, side: self.side_to_move(), chain: self.chain(), marks: 0 }
    }
}

impl<R: HuntRules> Rulebook for Hunt<R> {
    type Rules = R;
    type SetupError = SetupError<R::Cell>;

    fn new(rules: R) -> Result<Self, RulesError> {
        check_ranges(rules)?;
        let Terms { prey, free_start, first, .. } = rules.terms();
        let board = R::Cell::BOARD;
        let centre = 1 << u32::midpoint(board.lowest(), board.ilog2());
        let (hunter, stage) =
            if free_start { (0, Stage::Placing) } else { (centre, Stage::turn_of(first)) };
        Ok(Self { hunter, prey, stage, rules })
    }

    fn parse(text: &str, rules: R) -> Result<Self, PositionError<Self::SetupError>> {
        Self::from_setup(&text.parse()?, rules)
    }

    fn rules(&self) -> R {
        self.rules
    }
}

impl<R: HuntRules> Listed for Hunt<R> {
    const ABOUT: &'static About = R::ABOUT;

    generated!(Listed);
}

position_impls!([R: HuntRules] Hunt<R>);
no_secrets!([R: HuntRules] Hunt<R>);
