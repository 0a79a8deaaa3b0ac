//! The reply that each endpoint sends.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{RawQuery, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::map_request;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use gridgraph::Point;
use url::form_urlencoded;

use super::shelf::Shelf;
use crate::generator::{MazeId, PackedMaze};
use crate::protocol;

/// The exact reply of the original service for a cell outside the maze. Existing clients compare
/// the reply with this text.
const INVALID: &str = "Invalid request.";

const NO_SUCH_ROUTE: &str = "\
There is no such endpoint. These endpoints exist:
  /
  /start
  /step?s=ID&x=X&y=Y
  /check?s=ID&guess=LETTERS
";

/// The status and the text of a reply that is not a success. The text never echoes the request.
type Refusal = (StatusCode, String);

pub(super) fn router(latency: Duration) -> Router {
    // Some clients of the original service use POST, with the same query string.
    let router = Router::new()
        .route("/", get(Html(include_str!("index.html"))))
        .route("/start", get(start).post(start))
        .route("/step", get(step).post(step))
        .route("/check", get(check).post(check))
        .fallback((StatusCode::NOT_FOUND, NO_SUCH_ROUTE))
        .with_state(Arc::new(Shelf::new()));
    if latency.is_zero() {
        return router;
    }
    router.layer(map_request(move |request: Request| async move {
        tokio::time::sleep(latency).await;
        request
    }))
}

async fn start() -> impl IntoResponse {
    // Existing clients find the id by its position in the URL, so `s` must come first.
    let location = format!("/step?s={}&x=0&y=0", MazeId::random());
    (StatusCode::FOUND, [(header::LOCATION, location)])
}

async fn step(State(shelf): State<Arc<Shelf>>, query: RawQuery) -> Result<Response, Refusal> {
    let point = Point::new(coordinate(&query, "x")?, coordinate(&query, "y")?);
    let cell = maze(&shelf, &query).await?.cell(point);
    let cell = cell.ok_or_else(|| (StatusCode::BAD_REQUEST, INVALID.to_owned()))?;
    Ok(json(protocol::write_step(cell)))
}

async fn check(State(shelf): State<Arc<Shelf>>, query: RawQuery) -> Result<Response, Refusal> {
    let guess = parameter(&query, "guess")?;
    let success = maze(&shelf, &query).await?.accepts(&guess);
    Ok(json(protocol::write_check(success)))
}

fn json(body: String) -> Response {
    ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
}

async fn maze(shelf: &Shelf, query: &RawQuery) -> Result<Arc<PackedMaze>, Refusal> {
    let id: MazeId = parameter(query, "s")?.parse().map_err(|why| invalid("s", why))?;
    let failed = |_| (StatusCode::SERVICE_UNAVAILABLE, "No thread is free.".into());
    shelf.get(id).await.map_err(failed)
}

fn coordinate(query: &RawQuery, name: &str) -> Result<i64, Refusal> {
    parameter(query, name)?.parse().map_err(|_| invalid(name, "not a 64-bit whole number"))
}

/// The value of the query parameter `name`. If the parameter is repeated, the first value is used.
fn parameter<'a>(RawQuery(query): &'a RawQuery, name: &str) -> Result<Cow<'a, str>, Refusal> {
    let mut pairs = form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes());
    let value = pairs.find_map(|(key, value)| (key == name).then_some(value));
    value.ok_or_else(|| invalid(name, "missing"))
}

fn invalid(name: &str, fault: impl Display) -> Refusal {
    let text = format!("{INVALID} The parameter {name} is {fault}.");
    (StatusCode::BAD_REQUEST, text)
}

#[cfg(test)]
mod tests {
    use hyper::service::Service;
    use hyper_util::service::TowerToHyperService;
    use tokio::runtime::Builder;

    use super::*;

    #[test]
    fn latency_delays_a_reply_on_a_simulated_clock() {
        let runtime = Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.unwrap().block_on(async {
            let latency = Duration::from_secs(60);
            let began = tokio::time::Instant::now();
            let service = TowerToHyperService::new(router(latency));
            let reply = service.call(Request::new(String::new())).await;
            assert_eq!(reply.unwrap().status(), StatusCode::OK);
            assert_eq!(began.elapsed(), latency);
        });
    }
}
