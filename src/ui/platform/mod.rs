//! What each operating system needs before and after the window is opened.

#[cfg(target_os = "linux")]
mod linux;

use eframe::NativeOptions;
#[cfg(target_os = "linux")]
pub use linux::{explain, follow_system_theme, missing_libraries};

/// Why the window cannot be opened, if that is known without trying.
#[cfg(not(target_os = "linux"))]
pub fn missing_libraries() -> Option<String> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn explain(error: &eframe::Error) -> String {
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => error.to_string(),
        _ => "it needs OpenGL 2.0; install or update the graphics driver".to_owned(),
    }
}

/// Elsewhere than on Linux, the window is told the system's theme without asking.
#[cfg(not(target_os = "linux"))]
pub fn follow_system_theme(_: &egui::Context) {}

/// The Quit of the usual menu on macOS ends the program with no chance to ask about unsaved work.
/// Without that menu, Cmd+Q reaches our own Quit command.
#[cfg(target_os = "macos")]
pub fn adjust(options: &mut NativeOptions) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;

    options.event_loop_builder = Some(Box::new(|builder| {
        builder.with_default_menu(false);
    }));
}

#[cfg(not(target_os = "macos"))]
pub fn adjust(_: &mut NativeOptions) {}

/// Runs the window without the console that Windows opens for a double-click. The program must be a
/// console program, or shells would not wait for its subcommands.
#[cfg(windows)]
pub fn without_console(window: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    _ = winsafe::FreeConsole();
    let outcome = window();
    // Started from a terminal, an error is printed there. Otherwise it needs a dialog.
    if let Err(message) = &outcome
        && winsafe::AttachConsole(winsafe::PidParent::Parent).is_err()
    {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Samon")
            .set_description(message)
            .show();
    }
    outcome
}

#[cfg(not(windows))]
pub fn without_console(window: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    window()
}
