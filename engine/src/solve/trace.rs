//! A search as CSV, with a row for each expansion.

use std::fmt::Write;
use std::rc::Rc;

use super::Trip;
use crate::Result;
use crate::error::refuse;
use crate::number::{Count, plain};
use crate::search::{Event, Score, Search, cost_value};
use crate::stepping::{Grain, Process, Program, Run, breathe};

/// About as many as a spreadsheet opens.
const MOST_ROWS: u64 = 1_000_000;
const ROWS_A_BREATH: u64 = 256;

/// # Errors
/// If the search is too long for a spreadsheet.
pub async fn trace(trip: Rc<Trip>) -> Result<String> {
    let mut csv = String::from("step,action,pass,x,y,keys,g,h,f,parent_x,parent_y,frontier\n");
    let mut run = trip.start();
    while !run.is_finished() {
        run.advance(Grain::Expansion, 1, u64::MAX);
        _ = write_row(&mut csv, &trip, &run);
        if run.state().expanded > MOST_ROWS {
            refuse!("The trace is over the limit of {} expansions.", MOST_ROWS.grouped());
        } else if run.count(Grain::Expansion).is_multiple_of(ROWS_A_BREATH) {
            breathe().await;
        }
    }
    Ok(csv)
}

fn write_row(csv: &mut String, trip: &Trip, run: &Run<Search>) -> std::fmt::Result {
    let search = run.state();
    let (step, pass) = (run.count(Grain::Expansion), search.passes.max(1));
    if let Event::Fill(cell) = run.event() {
        let (x, y) = trip.lattice.xy(cell);
        return writeln!(csv, "{step},fill,{pass},{x},{y},,,,,,,0");
    }
    let Some(node) = search.current_node().filter(|_| run.event() == Event::Take) else {
        return Ok(());
    };
    let place = trip.place(node.state);
    let action = if search.direction == 0 { "take" } else { "take-backwards" };
    let ((x, y), keys) = (trip.lattice.xy(place.cell), place.held.numbers(" "));
    let number = |cost| plain(cost_value(cost), 3);
    write!(csv, "{step},{action},{pass},{x},{y},{keys},{},", number(node.g))?;
    let h = trip.guess(search.direction, place);
    match trip.method.solver.score {
        Score::G => write!(csv, ",,")?,
        Score::H => write!(csv, "{},,", number(h))?,
        Score::F => write!(csv, "{},{},", number(h), number(node.g + h))?,
    }
    if search.front().current == Some(node.parent) {
        write!(csv, ",,")?;
    } else {
        let (x, y) = trip.lattice.xy(trip.place(search.front().tree.node(node.parent).state).cell);
        write!(csv, "{x},{y},")?;
    }
    writeln!(csv, "{}", search.gauge())
}
