//! An experiment: its tables, its charts and its findings.

use engine::compare::stadium::{Activity, Study};
use engine::compare::{Sorting, Table};
use engine::number::Count;
use engine::session::Session;
use engine::stepping::Command;
use yew::prelude::*;

use super::CompareView;
use crate::widgets::panels::{group, note, section, when};
use crate::widgets::tables::scroller;
use crate::widgets::{Button, Element, Icon, chart, in_turns, later};

impl CompareView {
    pub(super) fn results(&self, study: &Study) -> Vec<Html> {
        let (done, all) = study.progress();
        let resume = Button::new(
            "Run the rest",
            self.handle.on(|view, _| view.stadium.command(Command::Play)),
        );
        let is_stopped = done < all && self.stadium.job().is_none();
        let status = Element::new("h2").text(&format!(
            "Means over {} of {}",
            done.grouped(),
            all.of("maze")
        ));
        let sheet = vec![
            self.table(study, 0, "Means"),
            group("charts", in_turns(study.results.charts.iter().cloned().map(chart))),
            Element::new("h2").text("Every run: choose one to watch it"),
            later(self.table(study, 1, "Runs")),
        ];
        vec![
            group(
                "toolbar",
                vec![status, when(is_stopped, resume.icon(Icon::PLAY).class("primary"))],
            ),
            group("sheet", sheet),
            self.handle.progress(&self.stadium),
        ]
    }

    pub(super) fn findings(&self, study: &Study) -> Vec<Html> {
        let finding = |(heading, words): &(&str, String)| {
            Element::new("p")
                .holding(vec![Element::new("b").text(&format!("{heading}: ")), words.into()])
        };
        let findings = study.results.findings.iter().map(finding).collect();
        let method = "Steps and costs are means over the mazes that a solver solved, and only those that solved them all are ranked. \
            Times come from a worker that draws nothing, after a warm-up, with short runs repeated until the clock can tell.";
        let csv = self.handle.saver(self.stadium.savings()[0]);
        vec![
            section("Findings", vec![group("sentence", findings)]),
            section("How it is measured", vec![note(method), csv]),
        ]
    }

    /// Table 1 is of the runs, each of which can be opened.
    fn table(&self, study: &Study, number: usize, label: &'static str) -> Html {
        let Table { heads, rows, sorting, pages } = &study.tables[number];
        let sorter = |label: &str, sorting: Sorting| {
            let sort = self.handle.on(move |view, _| {
                if let Activity::Studying(study) = &mut view.stadium.activity {
                    study.sort(number, sorting);
                }
            });
            Button::new(label.to_owned(), sort).class("quiet")
        };
        let head = |(column, label): (usize, &String)| {
            let is_sorted = column == sorting.column;
            let order = if is_sorted {
                ["ascending", "descending"][usize::from(sorting.is_descending)]
            } else {
                "none"
            };
            let button = sorter(
                label,
                Sorting { column, is_descending: is_sorted && !sorting.is_descending, page: 0 },
            );
            Element::new("th").with("aria-sort", order).holding(vec![button.into()])
        };
        let row = |&(run, ref cells): &(usize, Vec<String>)| {
            let open = self.handle.go(move |view, _| view.stadium.link_to_run(run));
            let first = if number == 0 {
                (&cells[0]).into()
            } else {
                Button::new(cells[0].clone(), open).class("link").into()
            };
            let cells = [first].into_iter().chain(cells[1..].iter().map(Html::from));
            Element::new("tr")
                .holding(cells.map(|cell| Element::new("td").holding(vec![cell])).collect())
        };
        let heads = Element::new("tr").holding(heads.iter().enumerate().map(head).collect());
        let table = vec![
            Element::new("thead").holding(vec![heads]),
            Element::new("tbody").holding(rows.iter().map(row).collect()),
        ];
        let turner = |label, page: usize| {
            sorter(label, Sorting { page, ..*sorting }).enabled(page < *pages).into()
        };
        let place = note(&format!("Page {} of {}", sorting.page + 1, pages.grouped()));
        let pager = group(
            "toolbar",
            vec![
                turner("Previous", sorting.page.wrapping_sub(1)),
                place,
                turner("Next", sorting.page + 1),
            ],
        );
        group(
            "table",
            vec![scroller(label, Element::new("table").holding(table)), when(*pages > 1, pager)],
        )
    }
}
