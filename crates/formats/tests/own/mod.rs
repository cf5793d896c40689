//! What a player brings of their own: armies, dice tables, scenarios and backups.

mod armies;
mod backups;
mod dice_tables;
mod history;
mod keys;
mod photos;
mod sketches;
mod support;
