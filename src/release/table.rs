//! Every garden's figures as CSV.

use crate::exchange::Shipped;

/// A spreadsheet runs a cell that starts like a formula; an apostrophe makes it text.
fn inert(text: &str) -> String {
    if text
        .trim_start_matches(' ')
        .starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
    {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub(super) fn csv(gardens: &[Shipped<'_>]) -> csv::Result<Vec<u8>> {
    type Column = (&'static str, fn(&Shipped<'_>) -> String);
    let columns: [Column; 20] = [
        ("name", |garden| inert(&garden.entry.name)),
        ("world", |garden| {
            garden.entry.world.map_or(0, u8::from).to_string()
        }),
        ("role", |garden| garden.entry.role.to_string()),
        ("extra", |garden| garden.entry.extra.to_string()),
        ("rows", |garden| {
            garden.entry.draft.size().rows().to_string()
        }),
        ("columns", |garden| {
            garden.entry.draft.size().columns().to_string()
        }),
        ("sand", |garden| garden.assessment.sand.to_string()),
        ("rules", |garden| {
            garden
                .entry
                .draft
                .mechanics()
                .map(|rule| rule.to_string())
                .collect::<Vec<_>>()
                .join(", ")
        }),
        ("clues", |garden| {
            garden.entry.draft.clues().count().to_string()
        }),
        ("rakings", |garden| {
            garden.assessment.histogram.rakings().to_string()
        }),
        ("par", |garden| or_blank(garden.assessment.histogram.par())),
        ("at_par", |garden| {
            garden.assessment.histogram.at_par().to_string()
        }),
        ("graceful_at_par", |garden| {
            garden.assessment.graceful_at_par.to_string()
        }),
        ("median", |garden| {
            or_blank(garden.assessment.histogram.median())
        }),
        ("density", |garden| {
            or_blank(
                garden
                    .assessment
                    .density()
                    .map(|density| format!("{density:.3}")),
            )
        }),
        ("rarity", |garden| {
            or_blank(
                garden
                    .assessment
                    .rarity()
                    .map(|rarity| format!("{rarity:.3}")),
            )
        }),
        ("tier", |garden| {
            or_blank(garden.assessment.grade.map(|grade| grade.tier))
        }),
        ("trials", |garden| {
            or_blank(garden.assessment.grade.and_then(|grade| grade.trials))
        }),
        ("trap", |garden| garden.trap().to_string()),
        ("poem", |garden| {
            or_blank(garden.entry.poem.as_ref().map(|pairing| inert(&pairing.id)))
        }),
    ];
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(columns.map(|column| column.0))?;
    gardens
        .iter()
        .try_for_each(|garden| writer.write_record(columns.map(|column| column.1(garden))))?;
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}
