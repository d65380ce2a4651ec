//! Where a phone can reach this computer, and the QR code that says so.

use std::net::{IpAddr, Ipv4Addr};

use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, QrCode};

/// This computer's addresses on its networks, the likeliest to be a phone's too first. The error is a
/// sentence for the designer.
pub fn network_addresses() -> Result<Vec<Ipv4Addr>, String> {
    let interfaces = if_addrs::get_if_addrs().map_err(|error| error.to_string())?;
    let addresses = likeliest_first(interfaces.iter().map(if_addrs::Interface::ip));
    if addresses.is_empty() {
        return Err("this computer is on no network; join the phones' Wi-Fi".to_owned());
    }
    Ok(addresses)
}

pub(super) fn likeliest_first(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut usable = Vec::new();
    for address in addresses {
        if let IpAddr::V4(address) = address
            && !address.is_loopback()
            && !address.is_link_local()
        {
            usable.push(address);
        }
    }
    // Home routers hand out 192.168, and offices 10. Containers and tunnels have most of the rest.
    usable.sort_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ => 2,
    });
    usable
}

pub struct Qr(QrCode);

impl Qr {
    /// The blank border that a reader needs, in modules.
    pub const QUIET_ZONE: usize = 4;

    /// `None` if the text is too long, which no address is.
    pub fn of(text: &str) -> Option<Self> {
        QrCode::new(text).ok().map(Self)
    }

    /// The number of modules along a side, without the border.
    pub fn side(&self) -> usize {
        self.0.width()
    }

    pub fn is_dark(&self, row: usize, column: usize) -> bool {
        self.0[(column, row)] == Color::Dark
    }

    /// The code in block characters, for a terminal with light type on a dark ground.
    pub fn to_text(&self) -> String {
        let mut renderer = self.0.render::<Dense1x2>();
        renderer.dark_color(Dense1x2::Light);
        renderer.light_color(Dense1x2::Dark);
        renderer.build()
    }
}
