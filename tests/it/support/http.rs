//! Plain HTTP, to a server of ours on this computer.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

#[derive(Clone)]
pub struct Site {
    host: String,
    /// Such as `/3f…9a`.
    pub root: String,
}

pub struct Answer {
    /// 0 if the connection was closed with no answer.
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Site {
    pub fn at(address: &str) -> Self {
        let rest = address.trim().strip_prefix("http://").unwrap();
        let (host, root) = rest.split_at(rest.find('/').unwrap());
        assert!(host.starts_with("127.0.0.1:"), "{address}");
        Self {
            host: host.to_owned(),
            root: root.to_owned(),
        }
    }

    pub fn try_connect(&self) -> std::io::Result<TcpStream> {
        TcpStream::connect(&self.host)
    }

    /// Sends these very bytes.
    pub fn send(&self, request: &str) -> Answer {
        let mut stream = self.try_connect().unwrap();
        // No test comes near this; it only makes a failure end.
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        // A server that refuses a request may close the connection before it has all been sent.
        _ = stream.write_all(request.as_bytes());
        let mut bytes = Vec::new();
        _ = stream.read_to_end(&mut bytes);

        let end_of_head = bytes.windows(4).position(|it| it == b"\r\n\r\n");
        let body = bytes.split_off(end_of_head.map_or(0, |index| index + 4));
        let head = String::from_utf8(bytes).unwrap();
        let status = head.split(' ').nth(1).map_or(0, |it| it.parse().unwrap());
        Answer { status, head, body }
    }

    pub fn request(&self, method: &str, path: &str, body: &str) -> Answer {
        let length = body.len();
        self.send(&format!(
            "{method} {path} HTTP/1.1\r\nHost: samon\r\nContent-Length: {length}\r\n\r\n{body}"
        ))
    }

    /// `route` follows the secret.
    pub fn get(&self, route: &str) -> Answer {
        self.request("GET", &format!("{}{route}", self.root), "")
    }

    pub fn post(&self, report: &str) -> u16 {
        self.request("POST", &format!("{}/report", self.root), report)
            .status
    }

    /// Waits for an edition other than `known`, and returns its id and its campaign.
    pub fn edition_after(&self, known: &str) -> (String, serde_json::Value) {
        let answer = self.get(&format!("/edition?after={known}"));
        assert_eq!(answer.status, 200);
        let id = answer
            .head
            .lines()
            .find_map(|it| it.strip_prefix("samon-edition: "));
        let json = flate2::read::GzDecoder::new(&answer.body[..]);
        (
            id.unwrap().to_owned(),
            serde_json::from_reader(json).unwrap(),
        )
    }
}
