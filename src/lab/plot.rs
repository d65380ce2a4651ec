//! One measure of a study, as a plot.

use super::results::{At, Results, Row};
use crate::figure::{Choices, Dot, Frame, Look, Plot, Plotted, Series, Style};
use crate::words::{capitalised, counted, grouped};

/// A sweep of more values than this is listed down the side, where there is room for every label.
const MOST_ALONG: usize = 16;

impl Results {
    /// Each dot's key is its row's place in [`Results::rows`].
    pub fn plot(&self, column: usize, style: &Style) -> Plotted {
        let mut plot = Plot {
            title: self.study.measures[column].heading(),
            caption: self.caption(),
            is_of_shares: self.study.measures[column].is_a_share(),
            swept: None,
            places: Vec::new(),
            series: Vec::new(),
        };
        let populations = self.study.populations.len();
        let values = self.groups.len() / populations;
        let fits_along = (2..=MOST_ALONG).contains(&values)
            && populations * self.study.rules.len() <= Plot::MOST_SERIES;
        match &self.study.sweep {
            Some(sweep) if fits_along => {
                plot.swept = Some(sweep.setting.name());
                self.along_the_sweep(&mut plot, column, values);
            }
            _ if self.groups.len() == 1 => self.by_rule(&mut plot, column),
            _ => self.by_group(&mut plot, column),
        }
        plot.draw(&Frame::new(style, &Choices::default()))
    }

    /// A line for each population and rule.
    fn along_the_sweep(&self, plot: &mut Plot, column: usize, values: usize) {
        let labels = self.groups[..values].iter().map(|group| &group.label);
        plot.places = labels.filter_map(|label| label.value.clone()).collect();
        for first in (0..self.groups.len()).step_by(values) {
            for (rule, kind) in self.study.rules.iter().enumerate() {
                let population = self.groups[first].label.title();
                let name = match (self.study.populations.len(), self.study.rules.len()) {
                    (1, _) => capitalised(kind.name()),
                    (_, 1) => population,
                    _ => format!("{population}, {}", kind.name()),
                };
                let dot = |group| self.dot(Row { group, rule }, column);
                let dots = (first..first + values).map(dot).collect();
                let mut look = Look::numbered(plot.series.len());
                if self.study.populations.len() == 2 {
                    // The plot holds at most three rules then, so each can have a shape.
                    look.shape = rule % Look::SHAPES;
                    look.is_hollow = first > 0;
                }
                plot.series.push(Series { name, look, dots });
            }
        }
    }

    fn by_rule(&self, plot: &mut Plot, column: usize) {
        let rules = self.study.rules.iter();
        plot.places = rules.map(|rule| capitalised(rule.name())).collect();
        let rows = self.rows().into_iter();
        plot.series.push(Series {
            name: "Ours".to_owned(),
            look: Look::numbered(0),
            dots: rows.map(|row| self.dot(row, column)).collect(),
        });
    }

    fn by_group(&self, plot: &mut Plot, column: usize) {
        let labels = self.groups.iter().map(|group| group.label.whole.clone());
        plot.places = labels.collect();
        for (rule, kind) in self.study.rules.iter().enumerate() {
            let dot = |group| self.dot(Row { group, rule }, column);
            plot.series.push(Series {
                name: capitalised(kind.name()),
                look: Look::numbered(rule),
                dots: (0..self.groups.len()).map(dot).collect(),
            });
        }
    }

    fn dot(&self, row: Row, column: usize) -> Option<Dot> {
        let at = At { row, column };
        let figure = self.figure(at);
        let claim = self.comparison(at).map(|it| it.claim);
        Some(Dot {
            key: self.place_of_row(row),
            value: figure.value?.to_f64(),
            range: figure.interval.map(|it| it.least..=it.most),
            // A capped count would be drawn as if it were far from ours.
            published: claim.filter(|it| !it.is_a_floor).and_then(|it| it.number),
        })
    }

    fn caption(&self) -> String {
        let first = self.groups[0].layouts;
        let mut caption = if self.groups.len() == 1 {
            counted(first, "layout")
        } else if self.groups.iter().all(|group| group.layouts == first) {
            format!("{} each", counted(first, "layout"))
        } else {
            format!("{} in all", counted(self.done(), "layout"))
        };
        if self.done() < self.wanted() {
            caption += &format!(", unfinished, of {}", grouped(self.wanted() as u128));
        }
        let subject = self.subject();
        if !subject.is_empty() {
            caption = format!("{subject} · {caption}");
        }
        caption + "."
    }
}
