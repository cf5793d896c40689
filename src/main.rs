//! The `foeman` program: the command line, the web server and the store of games.

mod cli;
mod failure;
mod files;
mod host;
mod server;
mod store;

use std::process::ExitCode;

fn main() -> ExitCode {
    match pollster::block_on(cli::Arguments::given().run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
