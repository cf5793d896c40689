//! The server's guards, tried on a server that each test starts for itself.

use crate::program::support::Foeman;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

struct Server {
    process: Child,
    address: String,
    /// What follows the address that it printed.
    query: String,
}

impl Server {
    fn start(foeman: &Foeman, words: &str) -> Server {
        let mut process = foeman.command(words).stdout(Stdio::piped()).spawn().unwrap();
        let greeting =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, query) = greeting.split("http://").nth(1).unwrap().split_once('/').unwrap();
        Server { process, address: address.into(), query: query.into() }
    }

    /// The whole response to a request. `headers` ends with a line break.
    fn send(&self, line: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n"
        );
        stream.write_all((head + body).as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn host(&self) -> String {
        format!("Host: {}\r\n", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

fn serving() -> (Server, Foeman) {
    let foeman = Foeman::new();
    foeman.text("new fire-team --name g --seed 1");
    (Server::start(&foeman, "serve --no-open --port 0"), foeman)
}

fn status(response: &str) -> &str {
    &response[9..12]
}

#[test]
fn it_serves_on_loopback_with_a_content_security_policy() {
    let (server, _foeman) = serving();
    let home = server.send("GET /", &server.host(), "");
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_eq!(status(&home), "200");
    assert!(
        home.contains("content-security-policy: default-src 'none'") && !home.contains("unsafe")
    );
}

#[test]
fn a_foreign_host_header_is_refused() {
    let (server, _foeman) = serving();
    let port = server.address.split(':').nth(1).unwrap();
    let with_host =
        |host: String| status(&server.send("GET /", &format!("Host: {host}\r\n"), "")).to_owned();
    assert_eq!(with_host(format!("localhost:{port}")), "200");
    for host in
        [format!("other.example:{port}"), format!("localhost.example:{port}"), "localhost".into()]
    {
        assert_eq!(with_host(host), "403");
    }
    assert_eq!(status(&server.send("GET /", "", "")), "403");
}

#[test]
fn a_cross_site_post_is_refused_and_changes_nothing() {
    let (server, foeman) = serving();
    let post = |header: &str| {
        let headers = format!("{}{header}\r\n", server.host());
        status(&server.send("POST /play?game=g", &headers, "revision=0&choice=ready")).to_owned()
    };
    for header in [
        "Origin: http://other.example",
        "Origin: null",
        "Sec-Fetch-Site: same-site",
        "Sec-Fetch-Site: cross-site",
    ] {
        assert_eq!(post(header), "403", "{header}");
    }
    assert_eq!(foeman.json("show g")["step"], 0);
    assert_eq!(post(&format!("Origin: http://{}", server.address)), "303");
    assert_eq!(foeman.json("show g")["step"], 1);
}

const SHARE: &str = "serve --no-open --port 0 --lan --address 127.0.0.1";

#[test]
fn a_shared_server_shows_and_takes_nothing_without_its_own_key() {
    let foeman = Foeman::new();
    foeman.text("new fire-team --name Otter --seed 1");
    let (server, other) = (Server::start(&foeman, SHARE), Server::start(&foeman, SHARE));
    let welcome = server.send(&format!("GET /{}", server.query), &server.host(), "");
    assert!(status(&welcome) == "303" && welcome.contains("HttpOnly; SameSite=Lax"));
    let cookie = welcome.split("set-cookie: ").nth(1).unwrap().split(';').next().unwrap();
    let (name, key) = cookie.split_once('=').unwrap();
    let ask = |line: &str, header: &str| {
        server.send(line, &format!("{}{header}\r\n", server.host()), "revision=0&choice=ready")
    };

    let others_key = other.query.trim_start_matches("?key=");
    for wrong in ["", &key[..31], &format!("{key}0"), others_key] {
        for line in ["GET /?", "GET /export?game=Otter", "GET /play.js?", "POST /play?game=Otter"] {
            for refusal in [
                ask(line, "Accept: */*"),
                ask(line, &format!("Cookie: {name}={wrong}")),
                ask(&format!("{line}&key={wrong}"), "Accept: */*"),
            ] {
                assert_eq!(status(&refusal), "403", "{line} {wrong}");
                assert!(refusal.contains("Scan the code") && !refusal.contains("Otter"));
            }
        }
    }
    let from_elsewhere = format!("Cookie: {cookie}\r\nOrigin: http://other.example");
    assert_eq!(status(&ask("POST /play?game=Otter", &from_elsewhere)), "403");
    assert_eq!(foeman.json("show Otter")["step"], 0);

    assert_eq!(status(&ask("POST /play?game=Otter", &format!("Cookie: a=b; {cookie}"))), "303");
    assert_eq!(foeman.json("show Otter")["step"], 1);
}

#[test]
fn a_request_past_the_limit_is_refused_and_the_limit_named() {
    let (server, _foeman) = serving();
    let response = server.send("POST /new", &server.host(), &"x".repeat((512 << 10) + 1));
    assert!(status(&response) == "413" && response.contains("512 KiB"));
}

#[test]
fn the_command_line_and_the_server_share_a_game() {
    let (server, foeman) = serving();
    foeman.text("answer g ready");
    let stale = server.send("POST /play?game=g", &server.host(), "revision=0&choice=oracle");
    assert!(status(&stale) == "409" && stale.contains("Your turn"));
}

#[test]
fn the_usual_port_gives_way_when_it_is_taken_but_one_asked_for_does_not() {
    let foeman = Foeman::new();
    let (first, second) =
        (Server::start(&foeman, "serve --no-open"), Server::start(&foeman, "serve --no-open"));
    assert_ne!(first.address, second.address);
    assert_eq!(status(&second.send("GET /", &second.host(), "")), "200");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    foeman.refuses(
        &format!("serve --no-open --port {}", taken.local_addr().unwrap().port()),
        "cannot be used",
    );
}
