//! `samon serve`, with scripted phones. Every server here listens on loopback.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::json;

use super::assert_mentions;
use crate::support::{AT_PAR, OVER_PAR, STUCK, Shell, Site, Tester};

/// It is killed when it is dropped, with no chance to save anything more.
struct Serving {
    program: Child,
    site: Site,
}

impl Serving {
    fn start(shell: &Shell) -> Self {
        let mut command = shell.command("serve p --garden Square --port 0");
        let mut program = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(program.stdout.take().unwrap()).lines();
        let site = Site::at(&lines.next().unwrap().unwrap());
        Self { program, site }
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }
}

#[test]
fn it_serves_only_the_page_and_accepts_only_reports() {
    let (shell, garden) = Shell::with_square();
    let before = shell.tree("p");
    let serving = Serving::start(&shell);
    let site = &serving.site;
    let root = &site.root;
    assert_eq!(root.len(), 33);
    assert_mentions(
        &String::from_utf8_lossy(&site.get("").body),
        &["Send my report", "connect-src 'self'"],
    );

    let elsewhere = [
        "/",
        "/report",
        "/gardens/project.json",
        &root[..32],
        &format!("{root}0"),
        &format!("{root}/../gardens/project.json"),
    ];
    for path in elsewhere {
        assert_eq!(site.request("GET", path, "").status, 404, "{path}");
    }
    let report = Tester::new(1).plays(&garden, AT_PAR);
    assert_eq!(site.request("POST", "/report", &report).status, 404);
    assert_eq!(
        site.request("PUT", &format!("{root}/report"), &report)
            .status,
        404
    );
    assert_eq!(site.post(&garden.to_string()), 400);
    assert_eq!(site.post(&report[..report.len() - 20]), 400);
    assert_eq!(site.post(&Tester::new(1).plays(&garden, "")), 400);
    let huge = format!("POST {root}/report HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n");
    assert_eq!(site.send(&huge).status, 413);
    assert_eq!(site.send("\u{0}\u{1} nonsense\r\n\r\n").status, 400);
    assert!(shell.tree("p") == before);
    assert_eq!(site.post(&report), 204);
}

#[test]
fn thirty_testers_at_once_lose_nothing_though_the_designer_edits_and_the_server_is_killed() {
    let (shell, garden) = Shell::with_square();
    let serving = Serving::start(&shell);
    thread::scope(|scope| {
        for number in 0..30 {
            let site = &serving.site;
            let garden = &garden;
            scope.spawn(move || {
                let mut tester = Tester::new(number);
                for log in ["()N", STUCK, if number < 10 { AT_PAR } else { OVER_PAR }] {
                    let report = tester.plays(garden, log);
                    // A phone tries again when it is asked to.
                    while let status @ (0 | 429 | 503) = site.post(&report) {
                        eprintln!("trying again after {status}");
                        thread::sleep(Duration::from_millis(200));
                    }
                }
            });
        }
        for number in 0..5 {
            shell.ok(&format!("set p --garden Square --intro {number}"));
        }
    });
    drop(serving);

    assert_eq!(shell.figures()["turns"], json!({"4": 10, "5": 20}));
    assert_eq!(shell.tree("p/gardens/play-tests").len(), 30);
    assert_eq!(shell.json(&shell.garden_file("Square"))["intro"], "4");
}

#[test]
fn clients_that_say_nothing_or_stop_half_way_shut_nobody_out() {
    let (shell, garden) = Shell::with_square();
    let serving = Serving::start(&shell);
    let site = &serving.site;
    let beginnings = [
        String::new(),
        "GET /".to_owned(),
        format!("GET {} HTTP/1.1\r\n\r\n", site.root),
        format!(
            "POST {}/report HTTP/1.1\r\nContent-Length: 500\r\n\r\nSamon",
            site.root
        ),
    ];
    // These are more than the server's limit of connections.
    let mut idlers = Vec::new();
    for beginning in beginnings.iter().cycle().take(200) {
        let mut stream = site.try_connect().unwrap();
        stream.write_all(beginning.as_bytes()).unwrap();
        idlers.push(stream);
    }
    assert_eq!(site.get("").status, 200);
    assert_eq!(site.post(&Tester::new(1).plays(&garden, AT_PAR)), 204);
}

#[test]
fn an_edit_on_disk_ends_the_wait_for_an_edition() {
    let (shell, _) = Shell::with_square();
    let serving = Serving::start(&shell);
    let (id, campaign) = serving.site.edition_after("");
    assert_eq!(campaign["gardens"][0]["garden"]["rows"][0], "...");
    thread::scope(|scope| {
        let waiting = scope.spawn(|| serving.site.edition_after(&id));
        shell.repaint_square();
        assert_eq!(
            waiting.join().unwrap().1["gardens"][0]["garden"]["rows"][0],
            "##."
        );
    });
}

#[test]
fn a_report_that_cannot_be_saved_is_not_acknowledged() {
    let (shell, garden) = Shell::with_square();
    let serving = Serving::start(&shell);
    let report = Tester::new(1).plays(&garden, AT_PAR);
    shell.write("p/gardens/play-tests", "a file where the folder should be");
    assert_eq!(serving.site.post(&report), 503);
    std::fs::remove_file(shell.path("p/gardens/play-tests")).unwrap();
    assert_eq!(serving.site.post(&report), 204);
    assert_eq!(shell.figures()["raked"], 1);

    std::fs::remove_dir_all(shell.path("p/gardens/play-tests")).unwrap();
    assert_eq!(serving.site.post(&report), 204);
    assert_eq!(shell.figures()["raked"], 1, "it is written again");
}

#[test]
fn with_nothing_to_play_it_says_so_and_does_not_start() {
    let (shell, _) = Shell::with_square();
    assert_mentions(&shell.fails("serve p"), &["no garden to play"]);
}
