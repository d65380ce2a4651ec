//! Files that could not be read, and files of an export that would be too large.

use super::findings::Findings;
use super::overall::Overall;
use crate::analysis::Reports;
use crate::exchange::MOST_PAR_RAKINGS;
use crate::project::{Entry, GardenId, Holds, Project, Scope, Unread, Why};
use crate::textfile::MOST_BYTES;

/// What an export is made from.
pub(super) struct Shipment<'a> {
    pub part: &'a Scope,
    /// The project, or the small campaign that is cut from it.
    pub project: &'a Project,
    pub figures: bool,
}

/// How much an export needs a file.
enum Need {
    /// Without it, the export would look whole and be wrong.
    Vital,
    /// The designer should know that it was left out.
    Slight,
    None,
}

/// Finds the unread files that bear on an export.
pub(super) fn unread(whole: &Project, shipment: &Shipment<'_>, found: &mut Findings<'_>) {
    for file in whole.unread.iter() {
        let error = file.error.clone();
        match need(file, whole, shipment) {
            Need::None => {}
            _ if file.why == Why::Stray => found.overall(&Overall::Stray(error)),
            Need::Vital => found.overall(&Overall::UnreadableData(error)),
            Need::Slight => found.overall(&Overall::Unreadable(error)),
        }
    }
}

/// Finds the unread files without which a booklet would be wrong.
pub(super) fn unprintable(
    whole: &Project,
    shipment: &Shipment<'_>,
    has_poems: bool,
    found: &mut Findings<'_>,
) {
    for file in whole.unread.iter() {
        let is_printed = match file.holds {
            Holds::Days => *shipment.part != Scope::Campaign,
            Holds::Poem => has_poems,
            Holds::Library => false,
            _ => true,
        };
        if is_printed
            && file.why != Why::Stray
            && matches!(need(file, whole, shipment), Need::Vital)
        {
            found.overall(&Overall::UnreadableData(file.error.clone()));
        }
    }
}

fn need(file: &Unread, whole: &Project, shipment: &Shipment<'_>) -> Need {
    let is_whole = *shipment.part == Scope::Campaign;
    match file.holds {
        Holds::Garden if may_be_in_part(file, whole, shipment) => Need::Vital,
        Holds::Days if is_whole && whole.settings.has_daily_year => Need::Vital,
        Holds::Days if lacking(whole, shipment.part).any(|id| id.day().is_some()) => Need::Vital,
        Holds::Library => Need::Vital,
        Holds::Poem if may_be_in_use(file, shipment.project) => match file.why {
            Why::Copy => Need::Slight,
            Why::Unreadable | Why::Stray => Need::Vital,
        },
        // Without the presets, their figures would be removed as no longer wanted.
        Holds::Settings if is_whole && shipment.figures => Need::Vital,
        // Without its own worlds, the project would be exported as though it were Temple day.
        Holds::Settings if file.why == Why::Unreadable && file.glimpse.shapes_the_campaign => {
            Need::Vital
        }
        _ if is_whole => Need::Slight,
        _ => Need::None,
    }
}

fn may_be_in_part(file: &Unread, whole: &Project, shipment: &Shipment<'_>) -> bool {
    match shipment.part {
        Scope::Campaign => true,
        Scope::World(world) => file.may_be_in(*world),
        Scope::Slice(_) => {
            lacking(whole, shipment.part).any(|id| file.may_mention(&id.to_string()))
        }
        Scope::Gardens(_) => {
            let mut entries = shipment.project.gardens.values();
            entries.any(|entry| file.may_be(&entry.name))
        }
    }
}

/// The gardens that a slice lists, and that the project does not have.
fn lacking<'a>(whole: &'a Project, part: &Scope) -> impl Iterator<Item = &'a GardenId> {
    let listed = match part {
        Scope::Slice(name) => whole.settings.slices.get(name),
        _ => None,
    };
    let ids = listed.into_iter().flatten();
    ids.filter(|&&id| whole.get(id).is_none())
}

fn may_be_in_use(file: &Unread, project: &Project) -> bool {
    let holders = project.holders().into_iter();
    let mut pairings = holders.filter_map(|holder| project.pairing(holder));
    pairings.any(|pairing| {
        let is_missing = !project.poems.contains_key(&pairing.id);
        file.may_be(&pairing.id) || (is_missing && !file.glimpse.is_whole)
    })
}

/// Finds a file of the game's whose par rakings alone would make it too large to be read again.
/// The gardens must have been assessed.
pub(super) fn size(shipped: &[&Entry], reports: &Reports, found: &mut Findings<'_>) {
    // A raking is listed as a letter for each move, in quotes and with a comma.
    let bytes_of = |entry: &Entry| {
        let at_par = reports.peek(&entry.draft)?.histogram.at_par();
        let listed = (at_par <= MOST_PAR_RAKINGS).then_some(at_par)?;
        Some(listed as usize * (entry.draft.sand_count() + 2))
    };
    let (campaign, days): (Vec<&Entry>, Vec<&Entry>) =
        shipped.iter().partition(|entry| entry.world.is_some());
    for gardens in [campaign, days] {
        let bytes: usize = gardens.iter().filter_map(|entry| bytes_of(entry)).sum();
        if bytes > MOST_BYTES
            && let Some(largest) = gardens.iter().max_by_key(|entry| bytes_of(entry))
        {
            found.overall(&Overall::TooLarge {
                bytes,
                largest: largest.name.clone(),
            });
        }
    }
}
