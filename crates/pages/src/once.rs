//! Forms that make something, such as a game or a copy, and must make only one when tapped twice.
//!
//! Each showing of such a form carries a number of its own. The last one that was taken is kept with
//! where it led, and if the same comes again it leads there and does nothing.

use crate::http::{Method, Refusal, Request, Response};
use crate::upload::Upload;
use foeman_formats::fingerprint;
use foeman_formats::library::Shelf;
use foeman_formats::save::{Store, Time};
use maud::{Markup, PreEscaped};

pub const FIELD: &str = "once";
const UNNUMBERED: &str = r#"<input type="hidden" name="once" value="">"#;
/// After so many seconds, the same form from a page that was left open is meant as a new one.
const LATEST_SECOND_TAP: Time = 60;

/// One sending of such a form.
pub struct Sending {
    fingerprint: u64,
    now: Time,
}

/// What marks a form as one of these.
pub fn field() -> Markup {
    PreEscaped(UNNUMBERED.into())
}

/// Gives a page's forms their number.
pub fn number(mut response: Response, entropy: u64) -> Response {
    let page = std::str::from_utf8(&response.body).ok().filter(|_| response.is_page());
    if let Some(page) = page.filter(|it| it.contains(UNNUMBERED)) {
        let value = format!(r#"value="{entropy}""#);
        response.body = page.replace(UNNUMBERED, &UNNUMBERED.replace(r#"value="""#, &value)).into();
    }
    response
}

/// Whether a host must finish answering one such request before it begins on the next. The first two
/// are taps in a game, which has a guard of its own, and the others change nothing.
pub fn waits_its_turn(request: &Request) -> bool {
    request.method == Method::Post
        && !["play", "next", "balance", "trial", "report.zip"].contains(&request.path)
}

impl Sending {
    pub async fn of(request: &Request<'_>) -> Option<Sending> {
        // A backup is large, and restoring one twice adds nothing.
        if !waits_its_turn(request) || request.path == "restore" {
            return None;
        }
        let Upload { fields, file, .. } = Upload::read(request).await.ok()?;
        fields.get(FIELD)?;
        let (form, file) = (fields.address(request.path), file.map(fingerprint));
        let fingerprint = fingerprint(format!("{form} {} {file:?}", request.query));
        Some(Sending { fingerprint, now: request.now })
    }

    /// Answers it with `take`, unless it has just been taken.
    pub async fn answer(
        &self,
        store: &impl Store,
        take: impl Future<Output = Result<Response, Refusal>>,
    ) -> Result<Response, Refusal> {
        let last = Shelf::Taken.fetch(store, "").await?.unwrap_or_default();
        if let Ok((fingerprint, then, address)) = serde_json::from_str::<(u64, Time, String)>(&last)
            && fingerprint == self.fingerprint
            && self.now.saturating_sub(then) <= LATEST_SECOND_TAP
        {
            return Ok(Response::see_other(address));
        }
        let response = take.await?;
        if let Some(address) = response.header("location") {
            let taken = serde_json::to_string(&(self.fingerprint, self.now, address)).ok();
            // What was asked for is done, so it must not be reported as failed if there is no room for this.
            let _ = store.shelve(vec![Shelf::Taken.set("", taken)]).await;
        }
        Ok(response)
    }
}
