//! Running the program, and making a large project with it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// How many times the big project holds the built-in campaign.
const CAMPAIGNS: usize = 10;

/// Runs the program in a folder, in a fresh process. The arguments are parted by spaces.
pub fn samon(folder: &Path, arguments: &str) {
    let status = Command::new(env!("CARGO_BIN_EXE_samon"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .unwrap();
    assert!(status.success(), "samon {arguments}");
}

/// The lines of `samon list --json`.
pub fn listed_gardens(project: &Path) -> Vec<Value> {
    let listed = Command::new(env!("CARGO_BIN_EXE_samon"))
        .args(["list", "--json"])
        .arg(project)
        .output()
        .unwrap();
    let lines = serde_json::Deserializer::from_slice(&listed.stdout).into_iter();
    lines.map(Result::unwrap).collect()
}

/// Makes a project named `big`: the built-in one, with copies of its campaign under other names.
pub fn make_big_project(folder: &Path) {
    samon(folder, "new big");
    samon(folder, "export big --out source --no-figures");
    let exported = fs::read(folder.join("source/campaign.json")).unwrap();
    let campaign: Vec<Value> = serde_json::from_slice(&exported).unwrap();

    let mut copies = Vec::new();
    for number in 1..CAMPAIGNS {
        for record in &campaign {
            let name = record["name"].as_str().unwrap();
            let mut copy = record.clone();
            copy["name"] = format!("{name} {number}").into();
            copies.push(copy);
        }
    }
    let json = serde_json::to_vec(&copies).unwrap();
    fs::write(folder.join("copies.json"), json).unwrap();
    samon(folder, "import copies.json --into big");
}
