//! Answering one request.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use tokio::sync::{oneshot, watch};
use tokio::time::timeout;

use super::{Parcel, Secret};
use crate::play::report::{LONGEST_TEXT, ReportError, TesterId};
use crate::project::Received;

/// A phone posts at most three or four reports a second, and many phones may share an address.
pub const MOST_REPORTS_A_SECOND: u32 = 120;

/// This bounds what one run of the server can add to a project.
pub const MOST_TESTERS: usize = 1000;

/// How long an answer is held back for an edit, and how long a report may take to arrive and be kept.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// The campaign as phones are given it.
#[derive(Clone)]
pub struct Issue {
    /// A hash of its JSON.
    pub id: String,
    pub gzipped: Bytes,
}

/// What is being served. Each is `None` until it is first published.
#[derive(Clone, Default)]
pub struct Stage {
    pub page: watch::Sender<Option<Bytes>>,
    pub campaign: watch::Sender<Option<Issue>>,
}

/// What has been let in so far.
struct Admissions {
    second_began: Instant,
    /// The reports from each address, in the present second.
    posts: BTreeMap<IpAddr, u32>,
    testers: BTreeSet<TesterId>,
}

pub struct Site {
    /// The page's path, such as `/3f…9a`.
    root: String,
    stage: Stage,
    parcels: mpsc::SyncSender<Parcel>,
    wake: Box<dyn Fn() + Send + Sync>,
    admissions: Mutex<Admissions>,
}

type Answer = Response<Full<Bytes>>;

/// A status that is no success, with its cause for a person.
struct Refusal(StatusCode, String);

impl Refusal {
    fn not_found() -> Self {
        Self(
            StatusCode::NOT_FOUND,
            "There is nothing here. Scan the code again.".to_owned(),
        )
    }

    fn busy() -> Self {
        Self(
            StatusCode::SERVICE_UNAVAILABLE,
            "The workbench is not ready. Try again.".to_owned(),
        )
    }

    fn of_report(error: ReportError) -> Self {
        let status = match error {
            ReportError::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, format!("This {error}."))
    }
}

impl Site {
    pub fn new(
        secret: &Secret,
        stage: Stage,
        parcels: mpsc::SyncSender<Parcel>,
        wake: Box<dyn Fn() + Send + Sync>,
    ) -> Self {
        Self {
            root: format!("/{}", secret.0),
            stage,
            parcels,
            wake,
            admissions: Mutex::new(Admissions {
                second_began: Instant::now(),
                posts: BTreeMap::new(),
                testers: BTreeSet::new(),
            }),
        }
    }

    pub async fn answer(&self, request: Request<Incoming>, from: IpAddr) -> Answer {
        let mut answer = match self.route(request, from).await {
            Ok(answer) => answer,
            Err(Refusal(status, cause)) => {
                let mut answer = of_type("text/plain; charset=utf-8", cause.into());
                *answer.status_mut() = status;
                answer
            }
        };
        set(&mut answer, header::CACHE_CONTROL, "no-store");
        set(&mut answer, header::REFERRER_POLICY, "no-referrer");
        set(&mut answer, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        answer
    }

    async fn route(&self, request: Request<Incoming>, from: IpAddr) -> Result<Answer, Refusal> {
        let rest = request.uri().path().strip_prefix(&self.root);
        match (request.method(), rest) {
            (&Method::GET | &Method::HEAD, Some("" | "/")) => self.page().await,
            (&Method::GET, Some("/edition")) => {
                let query = request.uri().query().unwrap_or_default();
                self.edition(query.trim_start_matches("after=")).await
            }
            (&Method::POST, Some("/report")) => {
                self.count_post(from)?;
                let taken = timeout(LONGEST_WAIT, self.take_report(request.into_body())).await;
                taken.unwrap_or_else(|_| Err(Refusal::busy()))
            }
            _ => Err(Refusal::not_found()),
        }
    }

    async fn page(&self) -> Result<Answer, Refusal> {
        let page = wait_for(&self.stage.page, |_| true).await;
        Ok(of_type(
            "text/html; charset=utf-8",
            page.ok_or_else(Refusal::busy)?,
        ))
    }

    async fn edition(&self, known: &str) -> Result<Answer, Refusal> {
        let Some(issue) = wait_for(&self.stage.campaign, |issue| issue.id != known).await else {
            return Ok(no_content());
        };
        let mut answer = of_type("application/json", issue.gzipped);
        set(&mut answer, header::CONTENT_ENCODING, "gzip");
        set(
            &mut answer,
            HeaderName::from_static("samon-edition"),
            &issue.id,
        );
        Ok(answer)
    }

    async fn take_report(&self, body: Incoming) -> Result<Answer, Refusal> {
        let bytes = read_body(body).await?;
        // Unpacking the longest report takes a while, in which other requests must be answered.
        let read = move || Received::read(String::from_utf8_lossy(&bytes).trim());
        let received = tokio::task::spawn_blocking(read)
            .await
            .or(Err(Refusal::busy()))?;
        let received = received.map_err(Refusal::of_report)?;
        if received.report.played().next().is_none() {
            let cause = "This report holds no play.".to_owned();
            return Err(Refusal(StatusCode::BAD_REQUEST, cause));
        }
        self.admit(received.report.tester)?;

        let (receipt, acknowledged) = oneshot::channel();
        let parcel = Parcel {
            received: Arc::new(received),
            receipt,
        };
        self.parcels.try_send(parcel).or(Err(Refusal::busy()))?;
        (self.wake)();
        acknowledged.await.or(Err(Refusal::busy()))?;
        Ok(no_content())
    }

    fn admissions(&self) -> MutexGuard<'_, Admissions> {
        self.admissions
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn count_post(&self, from: IpAddr) -> Result<(), Refusal> {
        if self.admissions().count_post(from, Instant::now()) {
            return Ok(());
        }
        let cause = format!("The limit is {MOST_REPORTS_A_SECOND} reports a second.");
        Err(Refusal(StatusCode::TOO_MANY_REQUESTS, cause))
    }

    fn admit(&self, tester: TesterId) -> Result<(), Refusal> {
        if self.admissions().admit(tester) {
            return Ok(());
        }
        let cause = format!("The limit is {MOST_TESTERS} testers until the server is restarted.");
        Err(Refusal(StatusCode::FORBIDDEN, cause))
    }
}

impl Admissions {
    /// Returns whether the post is within the limit.
    fn count_post(&mut self, from: IpAddr, now: Instant) -> bool {
        if now - self.second_began >= Duration::from_secs(1) {
            self.second_began = now;
            self.posts.clear();
        }
        let posts = self.posts.entry(from).or_default();
        *posts += 1;
        *posts <= MOST_REPORTS_A_SECOND
    }

    /// Returns whether the tester is known, or there is room for another.
    fn admit(&mut self, tester: TesterId) -> bool {
        if self.testers.len() < MOST_TESTERS {
            self.testers.insert(tester);
        }
        self.testers.contains(&tester)
    }
}

async fn read_body(body: Incoming) -> Result<Bytes, Refusal> {
    let too_large = || Refusal::of_report(ReportError::TooLarge);
    // A body that says that it is too long need not be waited for.
    if body.size_hint().lower() > LONGEST_TEXT as u64 {
        return Err(too_large());
    }
    match Limited::new(body, LONGEST_TEXT).collect().await {
        Ok(whole) => Ok(whole.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(_) => Err(Refusal::of_report(ReportError::CutOff)),
    }
}

/// What is published, as soon as it passes a test. `None` if that takes too long.
async fn wait_for<T: Clone>(
    published: &watch::Sender<Option<T>>,
    is_wanted: impl Fn(&T) -> bool,
) -> Option<T> {
    let mut watcher = published.subscribe();
    let wanted = watcher.wait_for(|now| now.as_ref().is_some_and(&is_wanted));
    timeout(LONGEST_WAIT, wanted).await.ok()?.ok()?.clone()
}

fn of_type(media_type: &str, body: Bytes) -> Answer {
    let mut answer = Response::new(Full::new(body));
    set(&mut answer, header::CONTENT_TYPE, media_type);
    answer
}

fn no_content() -> Answer {
    let mut answer = Answer::default();
    *answer.status_mut() = StatusCode::NO_CONTENT;
    answer
}

fn set(answer: &mut Answer, name: HeaderName, value: &str) {
    if let Ok(value) = HeaderValue::from_str(value) {
        answer.headers_mut().insert(name, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admissions(now: Instant) -> Admissions {
        Admissions {
            second_began: now,
            posts: BTreeMap::new(),
            testers: BTreeSet::new(),
        }
    }

    #[test]
    fn one_address_cannot_use_up_the_rate_of_another_or_of_the_next_second() {
        let now = Instant::now();
        let mut admissions = admissions(now);
        let greedy = IpAddr::from([127, 0, 0, 2]);
        let mut let_in = 0;
        for _ in 0..500 {
            if admissions.count_post(greedy, now) {
                let_in += 1;
            }
        }
        assert_eq!(let_in, MOST_REPORTS_A_SECOND);
        assert!(admissions.count_post(IpAddr::from([127, 0, 0, 3]), now));
        assert!(admissions.count_post(greedy, now + Duration::from_secs(1)));
    }

    #[test]
    fn at_the_limit_of_testers_only_new_ones_are_refused() {
        let mut admissions = admissions(Instant::now());
        let let_in = (0..2000).filter(|&id| admissions.admit(TesterId(id)));
        assert_eq!(let_in.count(), MOST_TESTERS);
        assert!(admissions.admit(TesterId(7)));
    }
}
