//! A list of problems in which the many gardens without a poem are only counted. The window shows
//! this, and the command line the whole list.

use super::overall::PoemFault;
use super::problem::{Code, Problem, Severity};

/// Up to this many gardens without a poem are each listed.
const MOST_LISTED: usize = 3;

pub struct Digest<'a> {
    /// The problems to list one by one, in their first order.
    pub listed: Vec<&'a Problem>,
    /// How many warnings of a garden without a poem were left out.
    pub without_poems: usize,
}

impl<'a> Digest<'a> {
    pub fn of(problems: &'a [Problem]) -> Self {
        // A poem that was given and has gone missing has the same code, and is worth its own line.
        let never_given = PoemFault::None.to_string();
        let is_counted = |problem: &Problem| {
            // The practice garden has no panel in which to accept its warning, so that stays listed.
            problem.id.is_some()
                && problem.code == Code::NoPoem
                && problem.severity == Severity::Warning
                && problem.message.ends_with(&never_given)
        };
        let mut listed: Vec<&Problem> = problems.iter().collect();
        if problems.iter().filter(|&it| is_counted(it)).count() > MOST_LISTED {
            listed.retain(|&it| !is_counted(it));
        }
        Self {
            without_poems: problems.len() - listed.len(),
            listed,
        }
    }
}
