//! HTTP. A refusal is a status with its reason as plain text.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Path, Query, State, rejection::JsonRejection},
    http::{HeaderValue, StatusCode, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use include_dir::{Dir, include_dir};
use ludorum::{Observer, records::AnyRecord};
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};

use crate::{
    lobby::{self, Lobby, Order, Source},
    manual::{self, MANUAL},
    room::Room,
    table::{Action, Refusal},
};

static PAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

const LARGEST_REQUEST: usize = 1 << 20;
/// How long a request for news is held. Proxies give up on one that takes much longer.
const PATIENCE: Duration = Duration::from_secs(25);

type Shared = State<Arc<Lobby>>;
type Body<T> = Result<Json<T>, JsonRejection>;
type Failure = (StatusCode, String);
type Reply = Result<Response, Failure>;

pub fn router(lobby: Arc<Lobby>) -> Router {
    Router::new()
        .route("/", get(async || file(&PAGES, "index.html")))
        .route("/{name}", get(async |Path(name): Path<String>| file(&PAGES, &name)))
        .route("/docs/{*path}", get(async |Path(path): Path<String>| file(&MANUAL, &path)))
        .route("/docs/rules/{spec}", get(rules))
        .route("/api/games", get(async || Json(lobby::games())))
        .route("/api/preview", post(preview))
        .route("/api/tables", post(create))
        .route("/api/links/{token}", get(news).post(act))
        .route("/api/links/{token}/record", get(record))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::map_response(async |mut response: Response| {
            let headers = response.headers_mut();
            let policy = HeaderValue::from_static("default-src 'self'; frame-ancestors 'none'");
            headers.insert(header::CONTENT_SECURITY_POLICY, policy);
            headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
            response
        }))
        .with_state(lobby)
}

fn file(folder: &'static Dir<'_>, path: &str) -> Reply {
    let text = folder.get_file(path).and_then(|file| file.contents_utf8());
    let text = text.ok_or((StatusCode::NOT_FOUND, "there is no such page".into()))?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("md") => return Ok(manual::page(text).into_response()),
        _ => "text/plain",
    };
    Ok(([(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))], text).into_response())
}

async fn rules(Path(spec): Path<String>) -> Reply {
    Ok(manual::page(&aside(move || manual::rules(&spec)).await?).into_response())
}

fn read<T>(body: Body<T>) -> Result<T, Failure> {
    body.map(|Json(value)| value).map_err(|why| match why.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => (status, "that is too large to send".into()),
        status => (status, why.body_text()),
    })
}

fn find(lobby: &Lobby, token: &str) -> Result<(Arc<Room>, Observer), Failure> {
    lobby.find(token).ok_or((StatusCode::NOT_FOUND, "no game here has this link".into()))
}

/// Works on a game where that holds up no other request.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Failure> {
    let done = tokio::task::spawn_blocking(work).await;
    let done = done.map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, "the server failed".into()))?;
    done.map_err(|why| (StatusCode::UNPROCESSABLE_ENTITY, why.to_string()))
}

async fn preview(body: Body<Source>) -> Reply {
    let source = read(body)?;
    Ok(Json(aside(move || source.preview()).await?).into_response())
}

async fn create(State(lobby): Shared, body: Body<Order>) -> Reply {
    let order = read(body)?;
    let tokens = lobby.admit(aside(|| order.table()).await?);
    let full = "the server holds as many games as it may, so try again later";
    Ok(Json(tokens.ok_or((StatusCode::SERVICE_UNAVAILABLE, full.into()))?).into_response())
}

#[derive(Deserialize)]
struct Seen {
    seen: Option<String>,
}

/// Answers once the link's update differs from the one that the browser has seen. That one is known by
/// its hash, since a count of changes would give away those that this link may not know of.
async fn news(State(lobby): Shared, Path(token): Path<String>, Query(query): Query<Seen>) -> Reply {
    let (room, observer) = find(&lobby, &token)?;
    let (mut changes, deadline) = (room.changes.subscribe(), Instant::now() + PATIENCE);
    loop {
        let room = Arc::clone(&room);
        let update = aside(move || Ok(serde_json::to_string(&room.update(observer))?)).await?;
        let mut hasher = DefaultHasher::new();
        update.hash(&mut hasher);
        let tag = format!("\"{:x}\"", hasher.finish());
        if query.seen.as_ref() != Some(&tag) {
            let headers = [(header::CONTENT_TYPE, "application/json".into()), (header::ETAG, tag)];
            return Ok((headers, update).into_response());
        } else if timeout_at(deadline, changes.changed()).await.is_err() {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
    }
}

async fn act(State(lobby): Shared, Path(token): Path<String>, body: Body<Action>) -> Reply {
    let ((room, observer), action) = (find(&lobby, &token)?, read(body)?);
    aside(move || room.act(observer, action)).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn record(State(lobby): Shared, Path(token): Path<String>) -> Reply {
    let (room, _) = find(&lobby, &token)?;
    let (name, bytes) = aside(move || {
        let game = room.visit(|table| table.has_no_secret().then(|| table.game.clone()));
        let game = game.ok_or("the record would give away a secret until the game is over")?;
        let record = AnyRecord::from(&game);
        Ok((
            format!("{}.{}", game.position().played_as().name(), record.extension()),
            record.to_bytes(),
        ))
    })
    .await?;
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], bytes).into_response())
}
