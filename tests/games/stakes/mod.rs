//! The games for stakes, and bowles: their rules against plain models, their set-ups and their secrets.

mod api;
mod ranking;
mod reference;
mod secrets;
