//! Foeman with no server: the pages as WebAssembly, over the browser's own storage.
//!
//! `site/` has the workers that drive it, and `scripts/build-offline` puts the two together.
//! It serves that site, and its Rust interface is not a stable one.

// Compiling every page again for this store takes a minute, and is of use only in a browser.
#[cfg(any(target_arch = "wasm32", clippy))]
mod exchange;
#[cfg(any(target_arch = "wasm32", clippy))]
mod exports;
mod recent;
mod records;
mod store;

pub use store::{Batch, RowStore, Rows};
