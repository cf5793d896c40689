//! What a player brings of their own: armies, dice tables, scenarios and backups.

mod armies;
mod backups;
mod dice_tables;
mod keys;
mod sketches;
mod support;
