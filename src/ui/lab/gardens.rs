//! The gardens behind one figure, each with a par raking under its rule.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Key, Rect, Ui, Vec2, vec2};

use super::LabNeeds;
use super::running::Shown;
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::garden::Walk;
use crate::lab::{At, Halt, Member, Results, Rule, Summary};
use crate::measure::short_summary;
use crate::referee::turns;
use crate::ui::commands::Command;
use crate::ui::kit::jobs::{Job, Latest, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::selection::Selection;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid};
use crate::ui::outbox::Request;
use crate::ui::parts;
use crate::words::{counted, grouped};

const CARD: Vec2 = vec2(122.0, 164.0);
const IN_A_CARDS_MENU: [Command; 4] = [
    Command::Edit,
    Command::SendToCandidates,
    Command::Play,
    Command::Copy,
];

#[derive(Clone, PartialEq)]
struct Question {
    shown: Same<Shown>,
    the_rest: bool,
}

pub struct Gardens {
    pub at: At,
    /// Whether those that failed are shown, in place of those that passed.
    the_rest: bool,
    listing: Latest<Question, Listing>,
    /// This and the sketches are by the members' numbers, which stay while the study fills.
    selection: Selection<usize>,
    sketches: HashMap<usize, Sketch>,
    solving: Option<Job<(usize, Sketch)>>,
}

struct Listing {
    members: Vec<Member>,
    /// How many different layouts they have.
    different: usize,
}

/// What a card shows of a layout under its rule.
#[derive(Default)]
struct Sketch {
    raking: Option<Walk>,
    /// Such as `par 17 · tier 3`.
    figures: String,
}

impl Gardens {
    pub fn behind(at: At) -> Self {
        Self {
            at,
            the_rest: false,
            listing: Latest::default(),
            selection: Selection::default(),
            sketches: HashMap::new(),
            solving: None,
        }
    }

    fn members(&self) -> &[Member] {
        self.listing.last().map_or(&[], |it| &it.members)
    }

    /// The one that was clicked last.
    pub fn focus(&self) -> Option<&Member> {
        let focus = self.selection.focus?;
        self.members().iter().find(|it| it.number == focus)
    }

    /// Those that are selected, or else all.
    pub fn chosen(&self) -> Vec<Member> {
        let selected = &self.selection.all;
        let is_chosen = |it: &&Member| selected.is_empty() || selected.contains(&it.number);
        self.members().iter().filter(is_chosen).cloned().collect()
    }

    pub fn select_all(&mut self) {
        self.selection.all = self.members().iter().map(|it| it.number).collect();
    }

    /// Returns whether it has been closed.
    pub fn show(&mut self, ui: &mut Ui, shown: &Arc<Shown>, needs: &mut LabNeeds<'_>) -> bool {
        self.follow(shown, needs);
        let results = &shown.results;
        let mut is_closed = !egui::Popup::is_any_open(ui)
            && ui.memory(|memory| memory.top_modal_layer().is_none())
            && ui.input(|input| input.key_pressed(Key::Escape));
        widgets::padded(ui, |ui| {
            widgets::heading_with(ui, "Behind the figure", |ui| {
                is_closed |= widgets::link(ui, "back to the study").clicked();
            });
            self.head(ui, shown, needs);
            let name = format!("gardens behind {:?} {}", self.at, self.the_rest);
            widgets::scroll(ui, &name, |ui| self.cards(ui, results, needs));
        });
        is_closed
    }

    fn follow(&mut self, shown: &Arc<Shown>, needs: &LabNeeds<'_>) {
        let question = Question {
            shown: Same(shown.clone()),
            the_rest: self.the_rest,
        };
        let at = self.at;
        let workers = &needs.background.workers;
        self.listing.ask_in_turn(workers, question, move |it, _| {
            let members = it.shown.0.results.members(at, it.the_rest);
            Ok(Listing {
                different: Member::count_different(&members),
                members,
            })
        });
        self.sketches.extend(poll(&mut self.solving));
    }

    fn head(&mut self, ui: &mut Ui, shown: &Shown, needs: &mut LabNeeds<'_>) {
        let results = &shown.results;
        let column = results.column(self.at);
        let figure = results.figure(self.at);
        let value = figure.value_in_words(column.is_a_share());
        widgets::statement(ui, format!("{}: {value}", column.heading()));
        let row = results.row_in_words(self.at.row);
        let explanation = shown.sheet.entry(self.at).map_or("", |it| &it.explanation);
        widgets::note(ui, format!("{row}. {explanation}"));
        if results.rule(self.at.row).is_experimental() {
            let words = "The game has no such rule, so these leave the lab with the ordinary rake.";
            widgets::note(ui, words);
        }

        let half = widgets::share(ui, 2);
        if !matches!(column.summary, Summary::Values(..)) {
            let rest = grouped((figure.of - figure.behind) as u128);
            let options = [
                (false, format!("These {}", grouped(figure.behind as u128))),
                (true, format!("The other {rest}")),
            ];
            let each = ui.available_width() / 2.0;
            if widgets::segmented(ui, &mut self.the_rest, &options, each) {
                self.selection = Selection::default();
                ui.request_repaint();
            }
        }
        ui.horizontal(|ui| {
            let words = match self.selection.all.len() {
                0 => "All to Candidates".to_owned(),
                count => format!("{} to Candidates", grouped(count as u128)),
            };
            let send = widgets::button_if(ui, !self.members().is_empty(), &words, half);
            needs.outbox.wire(send, Command::SendToCandidates);
            let open = widgets::button(ui, "Open in editor", half);
            needs
                .outbox
                .wire(open.accessible_name("Open in the editor"), Command::Edit);
        });
    }

    fn cards(&mut self, ui: &mut Ui, results: &Results, needs: &mut LabNeeds<'_>) {
        let Some(Listing { members, different }) = self.listing.last() else {
            return;
        };
        if *different < members.len() {
            let different = counted(*different, "different layout");
            widgets::note(
                ui,
                format!("Some were drawn more than once. They are {different}."),
            );
        }
        if members.is_empty() {
            widgets::note(ui, "There are none.");
        }
        let rule = results.rule(self.at.row);
        let mut unsolved = Vec::new();
        let grid = Grid::new(ui, members.len(), CARD, 6.0);
        for (index, rect) in grid.visible(ui) {
            let member = &members[index];
            let number = member.number;
            if !self.sketches.contains_key(&number) {
                unsolved.push(member.clone());
            }
            let is_selected = self.selection.all.contains(&number);
            let card = widgets::card(ui, rect, number, is_selected, &member.name());
            self.paint_card(ui, rect, member, rule, needs);
            parts::command_menu(&card, needs.outbox, &IN_A_CARDS_MENU);

            if card.double_clicked() || (card.secondary_clicked() && !is_selected) {
                self.selection.only(number);
            } else if card.secondary_clicked() {
                self.selection.focus = Some(number);
            } else if card.clicked() {
                let order: Vec<usize> = members.iter().map(|it| it.number).collect();
                let modifiers = ui.input(|input| input.modifiers);
                self.selection.click(number, modifiers, &order);
                ui.request_repaint();
            }
            if card.double_clicked() {
                needs.outbox.request(Request::Command(Command::Edit));
            }
        }
        if self.solving.is_none() && !unsolved.is_empty() {
            let reports = needs.background.reports.clone();
            self.solving = Some(needs.background.workers.spawn(move |post| {
                for member in unsolved {
                    // The study has counted its rakings, so only being stopped can fail here.
                    let sketch = Sketch::of(&member, rule, &reports, &post.cancel);
                    post.send((member.number, sketch.unwrap_or_default()));
                    post.cancel.check()?;
                }
                Ok(())
            }));
        }
    }

    fn paint_card(&self, ui: &Ui, rect: Rect, member: &Member, rule: Rule, needs: &LabNeeds<'_>) {
        let picture =
            Rect::from_center_size(rect.center_top() + vec2(0.0, 62.0), vec2(112.0, 112.0));
        let sketch = self.sketches.get(&member.number);
        let raking = sketch.and_then(|sketch| sketch.raking.as_ref());
        let garden = rule.applied_to(member.layout());
        let thumbnails = &needs.background.thumbnails;
        thumbnails.paint(ui.painter(), picture, &garden, raking);

        let mut words = member.name();
        if let Some(value) = member.value {
            words = format!("{} · {words}", value.in_short());
        }
        let figures = sketch.map_or("", |sketch| &sketch.figures);
        widgets::card_captions(ui, rect, &words, figures, palette(ui).secondary);
    }
}

impl Sketch {
    fn of(member: &Member, rule: Rule, reports: &Reports, cancel: &Cancel) -> Result<Self, Halt> {
        let garden = rule.applied_to(member.layout());
        let raking = rule.par_raking(member.layout(), cancel)?;
        // The grader does not know the experimental rules.
        let figures = match &raking {
            None => "no raking".to_owned(),
            Some(walk) if rule.is_experimental() => format!("par {}", turns(&garden, walk)),
            Some(_) => short_summary(&*reports.assess(&garden, cancel)?),
        };
        Ok(Self { raking, figures })
    }
}
