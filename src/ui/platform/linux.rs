//! Linux: the libraries that the window loads as it starts, and the desktop's theme.

use std::env;

use egui::{Context, Theme};

/// A library, by the names of the packages that hold it.
struct Library {
    debian: &'static str,
    fedora: &'static str,
    is_needed_on_wayland: bool,
    loads: fn() -> bool,
}

const LIBRARIES: [Library; 6] = [
    Library {
        debian: "libxkbcommon0",
        fedora: "libxkbcommon",
        is_needed_on_wayland: true,
        loads: || xkbcommon_dl::xkbcommon_option().is_some(),
    },
    Library {
        debian: "libxkbcommon-x11-0",
        fedora: "libxkbcommon-x11",
        is_needed_on_wayland: false,
        loads: || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
    },
    Library {
        debian: "libx11-6",
        fedora: "libX11",
        is_needed_on_wayland: false,
        loads: || x11_dl::xlib::Xlib::open().is_ok(),
    },
    Library {
        debian: "libx11-xcb1",
        fedora: "libX11-xcb",
        is_needed_on_wayland: false,
        loads: || x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(),
    },
    Library {
        debian: "libxcursor1",
        fedora: "libXcursor",
        is_needed_on_wayland: false,
        loads: || x11_dl::xcursor::Xcursor::open().is_ok(),
    },
    Library {
        debian: "libxi6",
        fedora: "libXi",
        is_needed_on_wayland: false,
        loads: || x11_dl::xinput2::XInput2::open().is_ok(),
    },
];

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// The window prefers Wayland to X11 wherever both are there.
fn is_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

fn install(debian: &str, fedora: &str) -> String {
    format!("Install {debian} (on Debian or Ubuntu), or {fedora} (on Fedora)")
}

/// Why the window cannot be opened, if a library is missing. Left to itself, the window would panic
/// for one and blame the display for another.
pub fn missing_libraries() -> Option<String> {
    if !is_wayland() && !is_set("DISPLAY") {
        return None;
    }
    let mut debian = Vec::new();
    let mut fedora = Vec::new();
    for library in LIBRARIES {
        let is_needed = library.is_needed_on_wayland || !is_wayland();
        if is_needed && !(library.loads)() {
            debian.push(library.debian);
            fedora.push(library.fedora);
        }
    }
    if debian.is_empty() {
        return None;
    }
    let advice = install(&debian.join(" "), &fedora.join(" "));
    Some(format!("a library is missing. {advice}"))
}

/// Why the window could not be opened, with what to do about it.
pub fn explain(error: &eframe::Error) -> String {
    match error {
        eframe::Error::WinitEventLoop(_) if is_wayland() => format!(
            "there is no display at WAYLAND_DISPLAY, or its library is missing. {}",
            install("libwayland-client0", "libwayland-client")
        ),
        eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
        eframe::Error::Glutin(_)
        | eframe::Error::NoGlutinConfigs(..)
        | eframe::Error::OpenGL(_) => {
            let advice = install(
                "libgl1 libegl1 libgl1-mesa-dri",
                "mesa-libGL mesa-libEGL mesa-dri-drivers",
            );
            format!("there is no working OpenGL. {advice}")
        }
        _ => error.to_string(),
    }
}

/// Keeps the "System" theme in step with the desktop's, which the window itself is never told.
pub fn follow_system_theme(ctx: &Context) {
    let ctx = ctx.clone();
    // Asking the desktop can take seconds, and with no desktop it fails, which leaves the light theme.
    std::thread::spawn(move || {
        let changes = dark_light::subscribe();
        if let Ok(mode) = dark_light::detect() {
            set_system_theme(&ctx, mode);
        }
        for mode in changes.iter().flat_map(dark_light::Watcher::iter) {
            set_system_theme(&ctx, mode);
        }
    });
}

fn set_system_theme(ctx: &Context, mode: dark_light::Mode) {
    let theme = match mode {
        dark_light::Mode::Dark => Theme::Dark,
        dark_light::Mode::Light | dark_light::Mode::Unspecified => Theme::Light,
    };
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}
