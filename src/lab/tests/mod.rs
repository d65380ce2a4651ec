mod picker;
mod published;
mod rules;
mod samplers;
mod studies;

use super::*;
use crate::cancel::Cancel;
use crate::project::Project;

fn sampling(sampler: Sampler, size: &str, stones: &str, layouts: usize) -> Sampling {
    Sampling {
        sampler,
        layouts,
        sizes: vec![size.parse().unwrap()],
        stones: stones.parse().unwrap(),
        ..Sampling::default()
    }
}

fn study_of(sampling: Sampling, rules: &[Rule]) -> Study {
    Study::of(Population::of(Source::Sampled(sampling)), rules.to_vec())
}

fn run(study: &Study) -> Results {
    let plan = Project::default().plan(study).unwrap();
    plan.run(&Cancel::default(), |_| {})
}

fn at(group: usize, rule: usize, column: usize) -> At {
    At {
        row: Row { group, rule },
        column,
    }
}
