//! Genomes as rows of genes: a mating in full, and the population.

use std::ops::Range;

use engine::number::{Count, decimal};
use engine::queens::{Attempt, Mating, attacks, pairs_of};
use yew::prelude::*;

use crate::widgets::Element;
use crate::widgets::panels::{group, note, when};

const GENES_SHOWN: usize = 10;
const MEMBERS_SHOWN: usize = 100;

pub fn mating(Mating { parents, children, .. }: &Mating) -> Html {
    let Some(n) = parents.first().map(|parent| parent.0.rows.len()) else {
        return group("mating", vec![note("Step on to see parents chosen, crossed and mutated.")]);
    };
    // A long genome is shown around its first change.
    let focus =
        children.first().map_or(0, |child| child.mutated.map_or(child.cut.start, |it| it[0]));
    let room = [GENES_SHOWN, 7, 5, 4][(n - 1).to_string().len() - 1];
    let first = focus.saturating_sub(room / 2).min(n.saturating_sub(room));
    let shown = first..n.min(first + room);
    let cut = children.first().map_or(0..0, |child| child.cut.clone());
    let mut lines = Vec::new();
    for (parent, chance) in parents {
        let score = format!(
            "{} · {}%",
            parent.fitness().grouped(),
            decimal(chance * 100.0, u32::from(*chance < 0.1))
        );
        lines.push(line("Parent", genes(&parent.rows, &shown, &cut, None), &score));
    }
    for child in children {
        let fitness = (pairs_of(n) - attacks(&child.rows)).grouped();
        lines.push(line("Child", genes(&child.rows, &shown, &child.cut, child.mutated), &fitness));
    }
    let columns = if n > room {
        format!("Columns {} to {}. ", shown.start, shown.end - 1)
    } else {
        String::new()
    };
    lines.push(note(&(columns + "Beside each: its fitness, and a parent’s chance.")));
    group("mating", lines)
}

fn line(role: &str, genes: Html, score: &str) -> Html {
    group("genome", vec![Element::new("span").text(role), genes, Element::new("span").text(score)])
}

fn genes(
    rows: &[usize],
    shown: &Range<usize>,
    cut: &Range<usize>,
    mutated: Option<[usize; 2]>,
) -> Html {
    let gene = |column: usize| {
        let is_mutated = mutated.is_some_and(|columns| columns.contains(&column));
        let class = match (cut.contains(&column), is_mutated) {
            (true, true) => "crossed mutated",
            (true, false) => "crossed",
            (false, true) => "mutated",
            (false, false) => "",
        };
        Element::new("i").class(class).text(&rows[column].to_string())
    };
    group("genes", shown.clone().map(gene).collect())
}

/// A list box. `pick` hears the place of the member that is chosen.
pub fn population(
    attempt: &Attempt,
    is_evaluated: bool,
    chosen: usize,
    pick: &Callback<usize>,
) -> Html {
    let count = attempt.population.len();
    let first = chosen.saturating_sub(MEMBERS_SHOWN / 2).min(count.saturating_sub(MEMBERS_SHOWN));
    let options = attempt.population.iter().enumerate().skip(first).take(MEMBERS_SHOWN).map(
        |(place, member)| {
            let genes: Vec<String> =
                member.rows.iter().take(GENES_SHOWN).map(usize::to_string).collect();
            let more = if attempt.n > GENES_SHOWN { " …" } else { "" };
            let fitness = if is_evaluated { member.fitness().grouped() } else { "?".into() };
            Element::new("option")
                .with("value", place.to_string())
                .text(&format!("{fitness} · {}{more}", genes.join(" ")))
        },
    );
    let onchange = pick.reform(|event: Event| {
        event.target_unchecked_into::<web_sys::HtmlSelectElement>().value().parse().unwrap_or(0)
    });
    let list = html!(<select class="population" size="7" aria-label="Member on the board" {onchange}>{for options}</select>);
    let rest =
        note(&format!("{MEMBERS_SHOWN} of {} are listed, around the one chosen.", count.grouped()));
    [list, when(count > MEMBERS_SHOWN, rest)].into_iter().collect()
}
