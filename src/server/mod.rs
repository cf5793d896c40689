//! The web server: carries requests from this computer's browser to the pages, and back.

mod guard;

use crate::failure::Failure;
use crate::host;
use crate::store::SqliteStore;
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{Method, header};
use axum::response::Response;
use foeman_pages as pages;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

const USUAL_PORT: u16 = 1745;

struct App {
    store: SqliteStore,
    port: u16,
}

/// Serves until the program is stopped. Every tap is already saved, so it may be stopped at any time.
pub fn serve(store: SqliteStore, port: Option<u16>, open_browser: bool) -> Result<(), Failure> {
    let trouble = |cause| Failure::Trouble(format!("The server could not run: {cause}."));
    let listener = listen(port)?;
    let port = listener.local_addr().map_err(trouble)?.port();
    let address = format!("http://127.0.0.1:{port}/");
    host::print(&format!("Foeman is at {address}\nEvery tap is saved. Press Ctrl+C to stop."))?;
    if open_browser {
        // Some browsers do not return until they are closed. If none opens, the address is printed.
        std::thread::spawn(move || webbrowser::open(&address));
    }
    let app = Router::new().fallback(answer).with_state(Arc::new(App { store, port }));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let served = runtime.map_err(trouble)?.block_on(async {
        listener.set_nonblocking(true)?;
        axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await
    });
    served.map_err(trouble)
}

/// A port that was asked for is used or refused. The usual one gives way to any that is free.
fn listen(port: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => bind(port).map_err(|cause| {
            Failure::BadInput(format!(
                "Port {port} cannot be used: {cause}. Leave out --port, or give another."
            ))
        }),
        None => bind(USUAL_PORT).or_else(|_| bind(0)).map_err(|cause| {
            Failure::Trouble(format!("No port can be used: {cause}. Check the firewall."))
        }),
    }
}

async fn answer(State(app): State<Arc<App>>, request: Request) -> Response {
    let page = route(app, request).await.unwrap_or_else(|(status, why)| pages::refuse(status, why));
    let start = Response::builder().status(page.status);
    let headed = page.headers.into_iter().fold(start, |it, (name, value)| it.header(name, value));
    headed.body(Body::from(page.body)).expect("pages put only encoded text in headers")
}

async fn route(app: Arc<App>, request: Request) -> Result<pages::Response, (u16, &'static str)> {
    let (head, body) = request.into_parts();
    let method = match head.method {
        Method::GET | Method::HEAD => pages::Method::Get,
        Method::POST => pages::Method::Post,
        _ => return Err((405, "Foeman takes only GET and POST requests.")),
    };
    guard::admit(method, &head.headers, app.port).map_err(|why| (403, why))?;
    let (most, too_large) = pages::most_bytes(head.uri.path().trim_start_matches('/'));
    let body = to_bytes(body, most).await.map_err(|_| (413, too_large))?;
    // SQLite blocks, and the pages' futures need not be `Send`, so they run on a thread of their own.
    let work = tokio::task::spawn_blocking(move || {
        let content_type = head.headers.get(header::CONTENT_TYPE).and_then(|it| it.to_str().ok());
        let request = pages::Request {
            method,
            path: head.uri.path().strip_prefix('/').unwrap_or_default(),
            query: head.uri.query().unwrap_or_default(),
            content_type: content_type.unwrap_or_default(),
            body: &body,
            now: host::now(),
            entropy: host::entropy(),
        };
        pollster::block_on(pages::respond(&app.store, &request))
    });
    work.await.map_err(|_| (500, "Foeman met a fault of its own. Your game is safe: reload it."))
}
