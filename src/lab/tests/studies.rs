//! Asking, refusing, running and writing out a study.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::analysis::Report;
use crate::figure::{Preset, Style};
use crate::garden::Size;
use crate::generate::{Kind, Recipe, Run};
use crate::measure::Value;

fn small() -> Study {
    let sampling = sampling(Sampler::Loose, "5x5", "1-3", 300);
    study_of(sampling, &[Rule::Ordinary, Rule::Wide, Rule::Sliding])
}

fn measures(texts: &[&str]) -> Vec<Column> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn csv(results: &Results) -> String {
    String::from_utf8(TableFormat::Csv.write(&[results]).unwrap()).unwrap()
}

#[test]
fn a_measure_is_read_as_people_type_it_and_saved_as_it_is_read() {
    for (typed, saved) in [
        ("unique", "share unique"),
        (" At Par ", "median at_par"),
        ("median", "median median"),
        ("median >= 9", "share median>=9"),
        ("MEAN most turns", "mean most_turns"),
        (
            "tier ≥ 3 among unique and not has ripples",
            "share tier>=3 among unique and not has_ripples",
        ),
        ("Big: ones: count all", "Big: ones: count all"),
    ] {
        let column: Column = typed.parse().unwrap();
        assert_eq!(String::from(column.clone()), saved);
        assert_eq!(saved.parse(), Ok(column));
    }
    for quantity in Quantity::all() {
        assert_eq!(quantity.key().parse(), Ok(quantity));
    }
    for (typed, cause) in [
        ("uniqe", "there is no measure \"uniqe\""),
        ("share tier", "tier needs a comparison"),
        ("unique>=2", "unique has no number"),
        ("par<=x", "\"x\" is not a number"),
    ] {
        assert!(
            typed.parse::<Column>().unwrap_err().starts_with(cause),
            "{typed}"
        );
    }
}

#[test]
fn the_gardens_behind_a_figure_are_those_that_a_full_report_picks_out() {
    let mut study = study_of(sampling(Sampler::Loose, "4x4", "1-4", 900), &small().rules);
    study.measures = measures(&["tier<=2 among unique", "median par", "count all"]);
    let results = run(&study);
    let mut easy = Vec::new();
    let mut hard = Vec::new();
    let mut pars = Vec::new();
    for member in results.members(at(0, 1, 2), false) {
        let garden = Rule::Wide.applied_to(member.layout());
        let report = Report::new(&garden, &Cancel::default()).unwrap();
        pars.extend(
            report
                .histogram
                .par()
                .map(|par| Some(Value::Whole(par.into()))),
        );
        match report.grade {
            Some(grade) if grade.tier <= 2 => easy.push(member.number),
            Some(_) => hard.push(member.number),
            None => {}
        }
    }
    assert!(!easy.is_empty() && !hard.is_empty());
    let numbers = |the_rest| -> Vec<usize> {
        let members = results.members(at(0, 1, 0), the_rest);
        members.iter().map(|it| it.number).collect()
    };
    assert_eq!(results.figure(at(0, 1, 0)).of, easy.len() + hard.len());
    assert_eq!((numbers(false), numbers(true)), (easy, hard));

    pars.sort_by(|a, b| a.unwrap().compare(b.unwrap()));
    let behind = results.members(at(0, 1, 1), false);
    assert_eq!(behind.iter().map(|it| it.value).collect::<Vec<_>>(), pars);
    // The grader knows nothing of sliding.
    assert_eq!(results.sheet().entry(at(0, 2, 0)).unwrap().value, "n/a");
}

#[test]
fn every_quantity_can_be_asked_under_every_rule() {
    let quantities: Vec<Quantity> = Quantity::all().collect();
    for some in quantities.chunks(Study::MOST_MEASURES) {
        let mut study = study_of(sampling(Sampler::Spaced, "4x5", "1-2", 80), Rule::VARIANTS);
        study.measures = some.iter().copied().map(Column::of).collect();
        let results = run(&study);
        for (column, quantity) in some.iter().enumerate() {
            if quantity.topic() == Topic::Counts {
                assert!(results.figure(at(0, 4, column)).of > 0, "{quantity:?}");
            }
        }
        assert_eq!(results.done(), 80);
    }
}

#[test]
fn the_results_are_the_same_on_any_number_of_threads() {
    let mut study = small();
    study
        .measures
        .extend(measures(&["mean density", "median pebbles_needed"]));
    study.populations.push(Population::of(Source::Recipe {
        recipe: Recipe::new(Kind::Wide, Size::known(5, 5), Size::known(6, 6)),
        gardens: 20,
    }));
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| csv(&run(&study)))
    };
    assert_eq!(on(1), on(5));
    let first_seed = on(2);
    study.seed += 1;
    assert_ne!(csv(&run(&study)), first_seed);
}

#[test]
fn a_study_that_is_stopped_has_the_figures_of_a_smaller_one() {
    let cancel = Cancel::default();
    let plan = Project::default().plan(&small()).unwrap();
    let stopped = plan.run(&cancel, |so_far| {
        if so_far.done() > 0 {
            cancel.stop();
        }
    });
    assert_eq!(stopped.halt, Some(Halt::Stopped));
    assert!(stopped.caveats()[0].contains("of the 300 layouts"));
    let fewer = sampling(Sampler::Loose, "5x5", "1-3", stopped.done());
    assert_eq!(csv(&stopped), csv(&run(&study_of(fewer, &small().rules))));
}

#[test]
fn a_sweep_gives_what_a_study_of_each_value_does() {
    let mut swept = small();
    swept.sweep = Some("Stones = 0, 2–3".parse().unwrap());
    let results = run(&swept);
    for (group, stones) in ["0", "2", "3"].into_iter().enumerate() {
        let alone = run(&study_of(
            sampling(Sampler::Loose, "5x5", stones, 300),
            &swept.rules,
        ));
        assert_eq!(results.figure(at(group, 1, 1)), alone.figure(at(0, 1, 1)));
    }
    assert_eq!(
        results.groups[2].label.whole,
        "5×5, loose stones · stones 3"
    );
}

#[test]
fn every_setting_can_be_swept_through_its_example() {
    let project = crate::store::Store::built_in().saved().project.clone();
    let sources = [
        Source::Sampled(Sampling::default()),
        Source::Sampled(sampling(Sampler::GardenLike, "7x7", "2", 9)),
        Source::Recipe {
            recipe: Recipe::new(Kind::Free, Size::known(7, 7), Size::known(7, 7)),
            gardens: 9,
        },
        Source::Recipe {
            recipe: Recipe::new(Kind::Grooves, Size::known(7, 7), Size::known(7, 7)),
            gardens: 9,
        },
        Source::Project(Part::Campaign),
    ];
    for &setting in Setting::VARIANTS {
        let having: Vec<&Source> = sources.iter().filter(|it| setting.is_of(it)).collect();
        assert!(!having.is_empty(), "{setting}");
        for source in having {
            let mut study = Study::of(Population::of(source.clone()), vec![Rule::Own]);
            study.sweep = Some(Sweep::of(setting));
            let plan = project.plan(&study).unwrap();
            let asked = |order: &plan::Order| format!("{} {:?}", order.seed, order.supply);
            let different: HashSet<String> = plan.orders.iter().map(asked).collect();
            assert!(
                different.len() > 1 && different.len() == plan.orders.len(),
                "{setting}"
            );
        }
    }
}

#[test]
fn a_recipe_gives_the_gardens_that_the_generator_does_or_says_that_it_gave_up() {
    let mut recipe = Recipe::new(Kind::Wide, Size::known(5, 5), Size::known(5, 5));
    recipe.filters.patience = 500;
    let mut generated = Vec::new();
    let outcome =
        Run::new(recipe.clone(), 1, 5000).go(&mut HashSet::new(), &Cancel::default(), |it, _| {
            generated.extend(it)
        });
    assert!(outcome.is_err() && !generated.is_empty());

    let source = Source::Recipe {
        recipe,
        gardens: 5000,
    };
    let results = run(&Study::of(Population::of(source), vec![Rule::Own]));
    let unique = at(0, 0, 2);
    let members = results.members(unique, false);
    let candidates: Vec<_> = members
        .iter()
        .map(|it| results.candidate(unique.row, it))
        .collect();
    assert_eq!(candidates, generated);
    assert!(results.caveats()[0].contains("of 5,000 gardens were found"));
}

#[test]
fn what_cannot_be_sampled_or_is_past_a_limit_is_refused_with_the_reason() {
    let of = |sampling| study_of(sampling, &[Rule::Ordinary]);
    let swept = |text: &str| Study {
        sweep: Some(text.parse().unwrap()),
        ..small()
    };
    let with_ripples = Sampling {
        ripples: 2,
        ..sampling(Sampler::GardenLike, "4x4", "0", 9)
    };
    let with_side_gate = Sampling {
        side_gate: true,
        ..sampling(Sampler::Loose, "1x5", "0", 9)
    };
    let many = sampling(Sampler::Loose, "7x7", "2", 400_000);
    for (study, reason) in [
        (
            of(sampling(Sampler::Loose, "3x3", "9", 9)),
            "9 loose stones in 3×3; the most that fit is 8",
        ),
        (
            of(sampling(Sampler::Spaced, "7x7", "1-17", 9)),
            "the most that fit is 16",
        ),
        (
            of(sampling(Sampler::Loose, "7x7", "2", 0)),
            "it has no gardens",
        ),
        (
            of(sampling(Sampler::Loose, "7x7", "2", usize::MAX)),
            "at most 500,000 layouts",
        ),
        (of(with_ripples), "4×4 has no room"),
        (of(with_side_gate), "1×5 has no room"),
        (
            study_of(many, Rule::VARIANTS),
            "multiply to at most 5,000,000",
        ),
        (study_of(Sampling::default(), &[]), "at least one rule"),
        (swept("stones=20-30"), "stones 25: there is no room"),
        (swept("seed=0-99999999999"), "at most 60 populations"),
        (swept("count=1,000"), "without commas"),
        (swept("count=2,500"), "without commas"),
        (swept("size=5x5, 13x13"), "13×13 is too large"),
        (swept("ripples=1"), "no ripples to sweep"),
        (swept("stones= "), "give some values"),
    ] {
        let refusal = Project::default().plan(&study).err().unwrap().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_designers_words_stay_text_in_every_file() {
    let mut study = small();
    study.name = "=cmd|<b>*bold*\n# more".to_owned();
    study.populations[0].name = "@a | b".to_owned();
    study.measures[0].label = "+[x](y)".to_owned();
    let results = run(&study);
    let table = csv(&results);
    assert!(
        table.contains("\"'=cmd|") && table.contains(",'@a | b,") && table.contains(",'+[x](y),")
    );

    let markdown = TableFormat::Markdown.write(&[&results]).unwrap();
    let markdown = String::from_utf8(markdown).unwrap();
    assert!(
        markdown.starts_with("## =cmd\\|\\<b\\>\\*bold\\* \\# more\n"),
        "{markdown}"
    );
    let bars = |line: &str| line.replace("\\|", "").matches('|').count();
    let lines: Vec<usize> = markdown
        .lines()
        .filter(|it| it.starts_with('|'))
        .map(bars)
        .collect();
    assert_eq!(lines, [6; 5]);
    assert_eq!(results.stem(), "lab-cmd-b-bold-more");
}

#[test]
fn nothing_in_a_plot_overlaps_or_is_cut_off_and_each_figure_has_its_dot() {
    let mut studies = vec![small()];
    for sweep in [
        "stones=0-3",
        "seed=1-16",
        "seed=1-20",
        "size=3x3,7x7",
        "sampler=loose,spaced,published-garden-like",
    ] {
        let mut study = study_of(
            sampling(Sampler::Loose, "5x5", "0-2", 30),
            &Rule::VARIANTS[..5],
        );
        study.sweep = Some(sweep.parse().unwrap());
        studies.push(study);
    }
    let mut named = small();
    named.double_the_last_population();
    named.populations[0].name = "龍安寺の石庭 and a name that goes on and on ".repeat(3);
    studies.push(named.clone());
    named.sweep = Some("stones=1,2".parse().unwrap());
    studies.push(named);

    for results in studies.iter().map(run) {
        for column in 0..results.study.measures.len() {
            let has_value = |&row: &Row| results.figure(At { row, column }).value.is_some();
            let figures = results.rows().into_iter().filter(has_value).count();
            for style in [Style::default(), Preset::Slide.style()] {
                let plotted = results.plot(column, &style);
                assert_eq!(plotted.page.faults(), [""; 0], "{:?}", results.study.sweep);
                assert_eq!(plotted.dots.len(), figures);
            }
        }
    }
}

#[test]
fn sweeping_the_kind_keeps_the_filters_that_the_designer_has_set() {
    let mut recipe = Recipe::new(Kind::Grooves, Size::known(5, 5), Size::known(6, 6));
    recipe.filters.hardest_tier = 1;
    let source = Source::Recipe {
        recipe,
        gardens: 10,
    };
    let mut study = Study::of(Population::of(source), vec![Rule::Own]);
    study.sweep = Some("kind=grooves,pebbles".parse().unwrap());
    study.measures = measures(&["highest tier", "count not extra"]);
    let results = run(&study);
    assert_eq!(results.figure(at(1, 0, 0)).value, Some(Value::Whole(1)));
    assert_eq!(results.sheet().entry(at(1, 0, 1)).unwrap().value, "n/a");
}

#[test]
fn a_title_says_what_was_drawn() {
    let title = |sizes: &[&str], sweep: &str| {
        let mut sampling = sampling(Sampler::Loose, "1x1", "4", 1);
        sampling.sizes = sizes.iter().map(|size| size.parse().unwrap()).collect();
        let mut study = study_of(sampling, &[Rule::Wide]);
        study.sweep = sweep.parse().ok();
        run(&study).sheet().subject
    };
    assert_eq!(
        title(&["4x4", "4x5", "5x4", "5x5"], ""),
        "4×4 to 5×5, 4 loose stones"
    );
    assert_eq!(
        title(&["4x4", "6x6", "3x3", "5x5"], ""),
        "4×4 or 6×6 or 3×3 or 5×5, 4 loose stones"
    );
    assert_eq!(title(&["5x5"], "stones=3"), "5×5, loose stones · stones 3");
    assert_eq!(
        title(&["5x5"], "sampler=loose,spaced"),
        "5×5, 4 stones if single · wide rake"
    );
}

#[test]
fn every_row_of_a_sweep_fills_before_any_is_finished() {
    let mut study = study_of(sampling(Sampler::Loose, "4x4", "1", 20_000), &[Rule::Wide]);
    study.sweep = Some("stones=1-3".parse().unwrap());
    study.measures = measures(&["tier>=3 among solvable"]);
    let cancel = Cancel::default();
    let stopped = Project::default()
        .plan(&study)
        .unwrap()
        .run(&cancel, |so_far| {
            if so_far.groups[2].layouts >= 200 {
                cancel.stop();
            }
        });
    assert!(
        stopped
            .groups
            .iter()
            .all(|it| 0 < it.layouts && it.layouts < it.wanted)
    );
    assert!(stopped.sheet().findings[0].contains("counts as failing"));
}
