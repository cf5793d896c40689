//! Sharing over a home network: the key that lets a device in, and the code that carries it there.

use crate::failure::Failure;
use axum::http::{HeaderMap, header};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use std::net::{IpAddr, Ipv4Addr};

const NO_KEY: &str = "This needs Foeman’s key. Scan the code on the computer that is running it, which makes a new one each time it starts.";

/// Whoever has it may read and change every game.
pub struct Key {
    secret: String,
    /// A browser sends a host's cookies to all of its ports.
    cookie: String,
}

/// How a request stands with the key.
pub enum Entry {
    Admitted,
    /// It has come with the key in its address, and is to be given this cookie instead.
    Welcomed(String),
    Refused(&'static str),
}

impl Key {
    pub fn new(port: u16) -> Result<Key, Failure> {
        let mut bytes = [0; 16];
        let no_entropy =
            |cause| Failure::Trouble(format!("No key can be made: {cause}. Serve without --lan."));
        getrandom::fill(&mut bytes).map_err(no_entropy)?;
        Ok(Key {
            secret: format!("{:032x}", u128::from_le_bytes(bytes)),
            cookie: format!("foeman-{port}"),
        })
    }

    pub fn address(&self, host: Ipv4Addr, port: u16) -> String {
        format!("http://{host}:{port}/?key={}", self.secret)
    }

    pub fn check(&self, query: &str, headers: &HeaderMap) -> Entry {
        let cookies = headers.get_all(header::COOKIE).iter().filter_map(|it| it.to_str().ok());
        let is_in = |pair: &str, name: &str| {
            pair.trim().split_once('=').is_some_and(|it| it.0 == name && self.is(it.1))
        };
        if query.split('&').any(|it| is_in(it, "key")) {
            // A strict cookie would not be sent on the way in from a camera's link.
            Entry::Welcomed(format!(
                "{}={}; Path=/; HttpOnly; SameSite=Lax; Max-Age=31536000",
                self.cookie, self.secret
            ))
        } else if cookies.flat_map(|it| it.split(';')).any(|it| is_in(it, &self.cookie)) {
            Entry::Admitted
        } else {
            Entry::Refused(NO_KEY)
        }
    }

    /// It takes as long however much of a guess is right.
    fn is(&self, guess: &str) -> bool {
        let differences =
            guess.bytes().zip(self.secret.bytes()).fold(0, |all, (one, other)| all | (one ^ other));
        guess.len() == self.secret.len() && std::hint::black_box(differences) == 0
    }
}

/// This computer's addresses on its networks, the likeliest to be a home's first.
pub fn addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(interfaces.iter().filter(|it| it.is_oper_up()).map(|it| it.ip()))
}

fn ranked(all: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let usable = all.filter_map(|it| if let IpAddr::V4(it) = it { Some(it) } else { None });
    let mut usable: Vec<_> = usable.filter(|it| !it.is_loopback() && !it.is_link_local()).collect();
    // Home routers give out 192.168 and 10. Containers and virtual machines mostly have 172.
    usable.sort_by_key(|it| {
        (!it.is_private(), [192, 10].iter().position(|&first| first == it.octets()[0]).unwrap_or(2))
    });
    usable
}

/// In a terminal it is black on white, whatever the theme. Elsewhere it is for light type on a dark ground.
pub fn qr_code(address: &str, in_colour: bool) -> String {
    let code =
        QrCode::with_error_correction_level(address, EcLevel::L).expect("an address is short");
    if in_colour {
        let lines = code.render::<Dense1x2>().build();
        lines
            .lines()
            .map(|line| format!("\x1b[30;107m{line}\x1b[0m"))
            .collect::<Vec<_>>()
            .join("\n")
    } else {
        code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    }
}

#[test]
fn a_home_networks_address_comes_first() {
    let all =
        ["127.0.0.1", "::1", "172.17.0.1", "169.254.0.9", "100.64.0.2", "10.8.0.2", "192.168.1.20"];
    let ranked: Vec<_> =
        ranked(all.iter().map(|it| it.parse().unwrap())).iter().map(Ipv4Addr::to_string).collect();
    assert_eq!(ranked, ["192.168.1.20", "10.8.0.2", "172.17.0.1", "100.64.0.2"]);
}
