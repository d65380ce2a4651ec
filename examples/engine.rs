//! The page's engine, run natively: a request on each line in, and its reply on each line out.
//! The browser tests compare it with the WebAssembly.

use std::io::{self, BufRead, Write};

use samon::game::Engine;

fn main() -> io::Result<()> {
    let mut engine = Engine::default();
    let mut out = io::stdout().lock();
    for request in io::stdin().lock().lines() {
        out.write_all(&engine.answer(request?.as_bytes()))?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
