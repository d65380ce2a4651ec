//! Every kind of figure, with gardens and names that strain its layout.

use strum::VariantArray;

use super::draw;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::figure::{FigureError, Page, Part, Preset, Style, View, WalkChoice};
use crate::garden::{Cell, Draft, Size};
use crate::project::{BoardChoice, Entry, FigurePreset, GardenId, Place, Project, Scope};
use crate::store::Store;

const NAMES: [&str; 4] = [
    "Moss 1905",
    "The garden in which the abbot forgot his rake, on the ninth morning of the ninth month",
    "龍安寺の石庭にて、九月九日の朝に住職が熊手を忘れた「枯山水」の庭",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

fn built_in() -> Project {
    Store::built_in().saved().project.clone()
}

fn named(project: &Project, name: &str) -> GardenId {
    project.sorted(|entry| entry.name == name)[0].id
}

fn of_garden(view: View, id: GardenId) -> FigurePreset {
    FigurePreset::new("", view, Scope::only(id), Style::default())
}

fn drawn(project: &Project, figure: &FigurePreset) -> Result<Page, FigureError> {
    draw(project, figure, &Reports::default(), &Cancel::default())
}

#[track_caller]
fn proofread(project: &Project, figure: &FigurePreset, reports: &Reports) {
    for preset in [Preset::Essay, Preset::Slide] {
        let figure = FigurePreset {
            style: preset.style(),
            ..figure.clone()
        };
        let page = draw(project, &figure, reports, &Cancel::default()).unwrap();
        let about = format!("{} as {preset}: {}", figure.view, page.plain_words());
        assert_eq!(page.faults(), [""; 0], "{about}");
        if preset == Preset::Essay {
            assert!(page.extent.x <= 601.0, "{} wide, {about}", page.extent.x);
            assert!(page.smallest_type() >= 13.0, "{about}");
        }
    }
}

#[test]
fn nothing_is_cut_off_or_overlaps_in_any_kind_with_any_garden_or_name() {
    let mut project = built_in();
    let mut gardens: Vec<GardenId> = ["Old pond", "Out of the gate", "Moon on the sand"]
        .map(|name| named(&project, name))
        .into();
    for (rows, columns) in [(1, 1), (2, 32), (32, 2), (7, 7)] {
        let entry = Entry::new("", Draft::blank(Size::new(rows, columns).unwrap()));
        gardens.push(project.add(entry, Place::Drafts));
    }
    let reports = Reports::default();
    for name in NAMES {
        for &id in &gardens {
            project.edit(id, |entry| entry.name = name.to_owned());
        }
        for &view in View::VARIANTS {
            for (index, &id) in gardens.iter().enumerate() {
                let is_a_draft = index > 2;
                let mut figure = of_garden(view, id);
                match view {
                    View::Pair if index > 1 => figure.of = Scope::Gardens([id, gardens[2]].into()),
                    View::Panels | View::Sheet | View::Hints => {
                        figure.of = Scope::Gardens(gardens[..=index].iter().copied().collect());
                    }
                    _ => {}
                }
                // Finding clues is slow, and a name makes no difference to how they are laid out.
                let is_slow = view == View::Clues && name != NAMES[2];
                let is_lacking =
                    (view == View::Poem && is_a_draft) || (view == View::Pair && index == 2);
                if !is_slow && !is_lacking {
                    proofread(&project, &figure, &reports);
                }
            }
        }
    }
}

#[test]
fn nothing_is_cut_off_or_overlaps_in_the_built_in_campaigns_figures() {
    let mut project = built_in();
    let reports = Reports::default();
    for entry in project.campaign() {
        for view in [View::Poem, View::Histogram] {
            proofread(&project, &of_garden(view, entry.id), &reports);
        }
    }
    let worlds: Vec<_> = project.template().worlds().collect();
    for (&world, name) in worlds.iter().zip(NAMES) {
        project
            .template_mut()
            .edit(world, |it| it.name = name.to_owned());
    }
    for of in worlds
        .into_iter()
        .map(Scope::World)
        .chain([Scope::Campaign])
    {
        for view in [View::Curve, View::Sheet, View::Hints] {
            let figure = FigurePreset::new("", view, of.clone(), Style::default());
            proofread(&project, &figure, &reports);
        }
    }
}

#[test]
fn the_proofreader_sees_an_overlap_and_a_cut() {
    let mut page = Page::of_size(crate::figure::point(60.0, 30.0));
    let font = crate::figure::Face::Sans.at(14.0, Style::default().palette().ink);
    page.text(Default::default(), 500.0, "Too long for this page", font);
    page.text(Default::default(), 500.0, "Over", font);
    assert_eq!(page.faults().len(), 2);
}

#[test]
fn each_pair_that_changes_the_answer_shows_the_old_walk_failing() {
    let project = built_in();
    for (second, lesson) in [
        ("Old pond", "a ripple stone's ring is raked in one piece"),
        ("Slow swell", "a band or block is raked in one straight run"),
        ("Left for you", "the stroke must follow the groove"),
        ("Grey heron", "this rake cannot make a U-turn here"),
        (
            "Out of the gate",
            "the walk must end in the cell fixed for it",
        ),
        ("New tenants", "The same walk rakes both gardens"),
    ] {
        let page = drawn(&project, &of_garden(View::Pair, named(&project, second)));
        let words = page.unwrap().plain_words();
        assert!(words.contains(lesson), "{words}");
    }
}

#[test]
fn every_part_that_a_figure_offers_changes_it() {
    let project = built_in();
    let reports = Reports::default();
    let svg = |figure: &FigurePreset| {
        let page = draw(&project, figure, &reports, &Cancel::default()).unwrap();
        let file = page
            .image(&Style {
                width: Some(200),
                ..figure.style
            })
            .unwrap();
        (page.offered, file)
    };
    let mut seen = std::collections::BTreeSet::new();
    for &view in View::VARIANTS {
        let name = if view == View::Hint {
            "Grey heron"
        } else {
            "Old pond"
        };
        let mut figure = of_garden(view, named(&project, name));
        if view == View::Curve {
            figure.of = Scope::Campaign;
        }
        figure.choices.title = Some("A title".to_owned());
        figure.choices.caption = Some("A caption".to_owned());
        let (offered, usual) = svg(&figure);
        for (part, unasked) in offered.parts {
            let mut changed = figure.clone();
            changed.choices.parts.insert(part, !unasked);
            if svg(&changed).1 != usual {
                seen.insert(part);
            } else {
                // These may have nothing to say of this garden.
                let may_be_empty = [Part::Labels, Part::Tier, Part::Source, Part::Worlds];
                assert!(may_be_empty.contains(&part), "{view}: {part}");
            }
        }
    }
    assert_eq!(Vec::from_iter(seen), Part::VARIANTS);
}

#[test]
fn panels_keep_their_order_and_each_has_its_own_walk_and_words() {
    let mut project = built_in();
    let plum = named(&project, "White plum");
    let garden = project.get(plum).unwrap().draft.validate().unwrap();
    let decoy = crate::garden::Walk::from_moves(garden.gate().cell, "N").unwrap();
    project.edit(plum, |entry| entry.keep_walk(decoy));
    let kept = project.get(plum).unwrap().walks[0].name.clone();

    let board = |garden, walk: &str| BoardChoice {
        walk: walk.parse().unwrap(),
        ..BoardChoice::of(garden)
    };
    let mut figure = of_garden(View::Panels, plum);
    figure.set_boards(vec![
        board(named(&project, "Old pond"), "none"),
        board(plum, &format!("kept:{kept}")),
        BoardChoice {
            marks: [Cell::new(0, 0), Cell::new(30, 30)].into(),
            ..board(plum, "turns:11")
        },
    ]);
    figure
        .choices
        .labels
        .insert('c', "Too many turns".to_owned());
    let page = drawn(&project, &figure).unwrap();
    let words = page.plain_words();
    for expected in [
        "(a) Old pond\n4×5",
        "(b) White plum\nIt leaves 21 cells",
        "(c) Too many turns\n11 turns · 1 over par",
    ] {
        assert!(words.contains(expected), "{words}");
    }
    assert_eq!(page.faults(), [""; 0]);

    figure.boards[1].walk = WalkChoice::Kept("Gone".to_owned());
    let error = drawn(&project, &figure).err().unwrap().to_string();
    assert_eq!(
        error,
        "in “White plum”, the garden has no kept walk named “Gone”"
    );
    project.remove(plum);
    assert!(drawn(&project, &figure).is_err());
}

#[test]
fn a_saved_figure_follows_a_mirror_and_a_renamed_walk() {
    use crate::garden::{Symmetry, Transform, Walk};

    let mut project = built_in();
    let plum = named(&project, "White plum");
    let gate = project.get(plum).unwrap().draft.gate().cell;
    project.edit(plum, |entry| entry.keep_walk(Walk::at(gate)));
    let mut figure = of_garden(View::Panels, plum);
    figure.set_boards(
        ["kept:Decoy 1", "moves:NE"]
            .map(|walk| BoardChoice {
                walk: walk.parse().unwrap(),
                marks: [Cell::new(0, 0)].into(),
                garden: plum,
            })
            .into(),
    );
    project.keep_figure(figure);

    project.rename_walk(plum, 0, "Standing still");
    project
        .transform(plum, Transform::Turn(Symmetry::MIRROR_LEFT_RIGHT))
        .unwrap();
    let boards = &project.settings.presets.last().unwrap().boards;
    assert_eq!(boards[0].walk.to_string(), "kept:Standing still");
    assert_eq!(boards[1].walk.to_string(), "moves:NW");
    assert_eq!(boards[1].marks, [Cell::new(0, 4)].into());
}

#[test]
fn no_caption_claims_what_its_figure_does_not_show() {
    let mut project = built_in();
    let mut pair = of_garden(View::Pair, named(&project, "Old pond"));
    let mut boards = pair.boards_in(&project).unwrap();
    boards[0].walk = "moves:N".parse().unwrap();
    pair.set_boards(boards);
    assert_eq!(drawn(&project, &pair).unwrap().offered.caption, "");

    let ids = [
        "Grey heron",
        "Pale window",
        "Out of the gate",
        "White plum",
        "Moon on the sand",
    ];
    let ids = ids.map(|name| named(&project, name));
    project.put_in_slice("Mixed", &ids, None);
    let curve = FigurePreset::new(
        "",
        View::Curve,
        Scope::Slice("Mixed".into()),
        Style::default(),
    );
    let caption = drawn(&project, &curve).unwrap().offered.caption;
    assert!(
        caption.starts_with("The hardest of those with one raking is"),
        "{caption}"
    );
}

#[test]
fn a_poster_of_the_campaign_can_be_drawn_and_a_cut_text_is_reported() {
    let style = Style {
        width: Some(4000),
        ..Style::default()
    };
    let mut figure = FigurePreset::new("", View::Sheet, Scope::Campaign, style);
    figure.choices.caption = Some("word ".repeat(300));
    let page = drawn(&built_in(), &figure).unwrap();
    assert!(page.extent.y / page.extent.x * 4000.0 * 4000.0 < 100e6);
    assert_eq!(
        page.undrawn().to_string(),
        "a text in a figure is cut at 1,000 characters"
    );
}
