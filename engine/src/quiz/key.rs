//! The right answers for each student of a class, as CSV.

use itertools::Itertools;

use super::Question;
use crate::error::refuse;
use crate::frame::Frame;
use crate::playground::Playground;
use crate::queens::salon::Salon;
use crate::robot::arena::Arena;
use crate::session::{NO_QUIZ, Session};
use crate::settings::Pairs;
use crate::stepping::{Clock, Deadline, breathe};
use crate::view::View;
use crate::{Result, csv};

const MOST_STUDENTS: usize = 5000;
const SEPARATORS: [char; 5] = [',', ';', '\t', '\n', '\r'];

/// `students` lists their seeds. With none, the key is for the problem as it stands.
/// Each link begins with `address`.
///
/// # Errors
/// If the view has no quiz, the list is too long, or some student's maze cannot be built.
pub async fn answer_key(
    mut problem: Pairs,
    frame: Frame,
    students: String,
    address: String,
    clock: Clock,
) -> Result<String> {
    let mut session: Box<dyn Session> = match View::of(&problem)? {
        View::Maze => Box::<Playground>::default(),
        View::Robot => Box::<Arena>::default(),
        View::Queens => Box::<Salon>::default(),
        View::Compare | View::Sokoban => refuse!("{NO_QUIZ}"),
    };
    let (frame, seeds) = (Frame { is_quiz: true, ..frame }, seeds(&students)?);
    problem.take("step");
    problem.take("by");
    let mut csv = String::from("seed,question,prompt,answer,link\n");
    for student in 0..seeds.len().max(1) {
        session.open_link(match seeds.get(student) {
            Some(seed) => problem.clone().reseeded(seed),
            None => problem.clone(),
        })?;
        let pairs = loop {
            breathe().await;
            // In short turns, or a long search would be surveyed to its end for nothing.
            session.work(0.0, Deadline::after(1.0, clock))?;
            if let Some(pairs) = session.is_settled().then(|| session.pairs()).flatten() {
                break pairs;
            }
        };
        let seed = pairs.get("seed").unwrap_or("1").to_owned();
        let link = address.clone() + &frame.added_to(pairs).link();
        add_rows(&mut csv, &seed, session.questions(frame.questions.index()).await, &link);
    }
    Ok(csv)
}

fn seeds(students: &str) -> Result<Vec<&str>> {
    // A name may have a space in it.
    let marks: &[char] = if students.trim().contains(SEPARATORS) { &SEPARATORS } else { &[' '] };
    let seeds = students.split(marks).map(str::trim).filter(|seed| !seed.is_empty()).collect_vec();
    if seeds.len() > MOST_STUDENTS {
        refuse!("students is over the limit of 5,000.");
    }
    Ok(seeds)
}

fn add_rows(csv: &mut String, seed: &str, questions: Result<Vec<Question>>, link: &str) {
    if let Err(why) = &questions {
        csv::add_row(csv, &[seed, "", &why.0, "", link]);
    }
    for (number, question) in (1_usize..).zip(questions.unwrap_or_default()) {
        let right =
            question.answers.iter().filter(|it| it.is_right).map(|it| &*it.label).join(" or ");
        csv::add_row(
            csv,
            &[seed, &number.to_string(), &question.prompt.replace('*', ""), &right, link],
        );
    }
}
