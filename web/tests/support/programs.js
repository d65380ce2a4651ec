// The programs that the tests and the benchmark run: the workbench, the native engine and Chromium.

import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../../", import.meta.url));
export const PHONE = { width: 390, height: 844 };

const BUILT = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target", "debug");

function program(variable, fallback) {
  const path = process.env[variable] ?? join(BUILT, fallback);
  if (!existsSync(path)) {
    throw new Error(`${path} is missing. Run "cargo build --bins --examples", or set ${variable}.`);
  }
  return path;
}

/** Runs the workbench. If it fails, the error has what it said. */
export function samon(...args) {
  return execFileSync(program("SAMON", "samon"), args, { encoding: "utf8", stdio: "pipe" });
}

/** Starts the workbench, for a command that runs until it is stopped. */
export function startSamon(...args) {
  return spawn(program("SAMON", "samon"), args, { stdio: ["ignore", "pipe", "ignore"] });
}

export function nativeEngine() {
  return program("SAMON_ENGINE", "examples/engine");
}

export function launchOptions() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error("There is no chromium on PATH. Install it, or set CHROMIUM.");
  }
  return {
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  };
}
