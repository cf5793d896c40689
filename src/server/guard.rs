//! Keeps other web sites out of the server.

use axum::http::{HeaderMap, header};
use foeman_pages::Method;

/// Lets a request through, or says why not. `port` is none for a server that has a key, whose cookie no
/// other name is ever given.
pub fn admit(method: Method, headers: &HeaderMap, port: Option<u16>) -> Result<(), &'static str> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or("?"));
    // A site can point its own name at 127.0.0.1, but it cannot hide that name from this header.
    let host =
        text(header::HOST.as_str()).filter(|host| port.is_none_or(|port| is_ours(host, port)));
    let host = host.ok_or("Foeman answers only at its own address. Use the one it printed.")?;
    // Browsers say where a post comes from. A program on this computer need not.
    let other_site = text("sec-fetch-site").is_some_and(|it| !matches!(it, "same-origin" | "none"));
    let other_origin = text(header::ORIGIN.as_str()).is_some_and(|origin| {
        !origin.strip_prefix("http://").is_some_and(|it| it.eq_ignore_ascii_case(host))
    });
    if method == Method::Post && (other_site || other_origin) {
        return Err("That came from another site, so it was refused. Use Foeman’s own pages.");
    }
    Ok(())
}

fn is_ours(host: &str, port: u16) -> bool {
    let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && given_port.parse() == Ok(port)
}
