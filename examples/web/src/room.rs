//! A table that threads share, and the thread that plays for chance and the bot.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use ludorum::{bot::Search, prelude::*};
use tokio::sync::watch;

use crate::{
    SystemRng,
    table::{Action, Refusal, Table},
    update::Update,
};

/// Bots stop playing when nobody has looked for this long, and go on when somebody does.
const UNWATCHED: Duration = Duration::from_secs(60);
/// A move that needs no thought still takes this long, so that people can follow.
const PAUSE: Duration = Duration::from_millis(600);

pub struct Room {
    table: Mutex<Table>,
    /// Whether the room's thread is running. It changes only while the table is locked.
    is_running: Mutex<bool>,
    last_visit: Mutex<Instant>,
    /// Wakes the browsers that wait for news.
    pub changes: watch::Sender<()>,
    bot_time: Duration,
}

/// A refused move changes nothing, so a game is still whole after a thread has panicked.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Room {
    pub fn new(table: Table, bot_time: Duration) -> Self {
        let (changes, last_visit) = (watch::Sender::new(()), Instant::now().into());
        Self { table: table.into(), is_running: false.into(), last_visit, changes, bot_time }
    }

    pub fn idle_time(&self) -> Duration {
        lock(&self.last_visit).elapsed()
    }

    /// Works on the table for a browser, and then starts the room's thread if it has anything to do.
    pub fn visit<T>(self: &Arc<Self>, work: impl FnOnce(&mut Table) -> T) -> T {
        *lock(&self.last_visit) = Instant::now();
        let mut table = lock(&self.table);
        let result = work(&mut table);
        if is_unattended(&table) && !std::mem::replace(&mut lock(&self.is_running), true) {
            let room = Arc::clone(self);
            thread::spawn(move || while room.play_unattended() {});
        }
        result
    }

    pub fn update(self: &Arc<Self>, observer: Observer) -> Update {
        self.visit(|table| Update::new(table, observer))
    }

    pub fn act(self: &Arc<Self>, observer: Observer, action: Action) -> Result<(), Refusal> {
        self.visit(|table| {
            table.act(table.seat_of(observer).ok_or("you are only watching")?, action)
        })?;
        self.changes.send_replace(());
        Ok(())
    }

    /// Plays one move for chance or the bot, and returns `false` if there is none to play.
    fn play_unattended(&self) -> bool {
        let table = lock(&self.table);
        if !is_unattended(&table) || self.idle_time() > UNWATCHED {
            *lock(&self.is_running) = false;
            return false;
        }
        // The bot thinks on a copy, so that the table is free meanwhile.
        let (game, throw, start) = (table.game.clone(), table.chance_move(), Instant::now());
        drop(table);
        let mut search = Search::new(&game, &mut SystemRng).expecting_settlement();
        search.run_until(|| start.elapsed() >= self.bot_time);
        thread::sleep(PAUSE.min(self.bot_time).saturating_sub(start.elapsed()));

        let mut table = lock(&self.table);
        let is_current = table.game.events() == game.events();
        if let Some(m) = throw.or(search.best_move()).filter(|_| is_current) {
            if let Some(seat) = game.turn().seat() {
                let even = 1.0 / table.players.len() as f32;
                table.players[seat.index()].wants_draw =
                    search.value().is_some_and(|it| it < 0.9 * even);
            }
            table.play_unattended(m).expect("the bot and chance make legal moves");
            self.changes.send_replace(());
        }
        true
    }
}

/// Whether the next move is chance's or the bot's.
fn is_unattended(table: &Table) -> bool {
    !table.game.is_over()
        && match table.game.turn().seat() {
            Some(seat) => table.players[seat.index()].name.is_none(),
            None => !table.awaits_throw || table.people().count() == 0,
        }
}
