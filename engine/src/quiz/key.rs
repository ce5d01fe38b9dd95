//! The right answers for each student of a class, as CSV.

use itertools::Itertools;

use crate::error::refuse;
use crate::frame::Frame;
use crate::playground::Playground;
use crate::queens::salon::Salon;
use crate::robot::arena::Arena;
use crate::session::{NO_QUIZ, Session};
use crate::settings::Pairs;
use crate::stepping::Deadline;
use crate::view::View;
use crate::{Result, csv};

const MOST_STUDENTS: usize = 5000;
const SEPARATORS: [char; 5] = [',', ';', '\t', '\n', '\r'];

pub struct AnswerKey {
    session: Box<dyn Session>,
    frame: Frame,
    problem: Pairs,
    /// The seeds that are still to come, last first.
    seeds: Vec<String>,
    /// What each link begins with.
    address: String,
    csv: String,
}

impl AnswerKey {
    /// `students` lists their seeds. With none, the key is for the problem as it stands.
    ///
    /// # Errors
    /// If the view has no quiz, or the list is too long.
    pub fn new(problem: Pairs, frame: &Frame, students: &str) -> Result<Self> {
        let session: Box<dyn Session> = match View::of(&problem)? {
            View::Maze => Box::<Playground>::default(),
            View::Robot => Box::<Arena>::default(),
            View::Queens => Box::<Salon>::default(),
            View::Compare | View::Sokoban => refuse!("{NO_QUIZ}"),
        };
        // A name may have a space in it.
        let marks: &[char] =
            if students.trim().contains(SEPARATORS) { &SEPARATORS } else { &[' '] };
        let mut seeds: Vec<String> = students
            .split(marks)
            .map(str::trim)
            .filter(|seed| !seed.is_empty())
            .map(String::from)
            .collect();
        if seeds.len() > MOST_STUDENTS {
            refuse!("students is over the limit of 5,000.");
        }
        seeds.reverse();
        let (frame, csv) =
            (Frame { is_quiz: true, ..frame.clone() }, "seed,question,prompt,answer,link\n".into());
        let mut key = Self { session, frame, problem, seeds, address: String::new(), csv };
        key.open_next().map(|()| key)
    }

    #[must_use]
    pub fn hosted_at(self, address: String) -> Self {
        Self { address, ..self }
    }

    /// Gives the text once it is complete.
    ///
    /// # Errors
    /// If some student's maze cannot be built.
    pub fn work(&mut self, deadline: Deadline) -> Result<Option<String>> {
        self.session.work(0.0, deadline)?;
        let Some(pairs) = self.session.pairs() else { return Ok(None) };
        let seed = pairs.get("seed").unwrap_or("1").to_owned();
        let questions = self.session.questions(self.frame.questions.index());
        let link = self.address.clone() + &self.frame.added_to(pairs).link();
        if let Err(why) = &questions {
            csv::add_row(&mut self.csv, &[&seed, "", &why.0, "", &link]);
        }
        for (number, question) in (1_usize..).zip(questions.unwrap_or_default()) {
            let right =
                question.answers.iter().filter(|it| it.is_right).map(|it| &*it.label).join(" or ");
            csv::add_row(
                &mut self.csv,
                &[&seed, &number.to_string(), &question.prompt.replace('*', ""), &right, &link],
            );
        }
        if self.seeds.is_empty() {
            Ok(Some(std::mem::take(&mut self.csv)))
        } else {
            self.open_next().map(|()| None)
        }
    }

    fn open_next(&mut self) -> Result<()> {
        let mut pairs = self.problem.clone();
        pairs.take("step");
        pairs.take("by");
        self.session.open_link(match self.seeds.pop() {
            Some(seed) => pairs.reseeded(&seed),
            None => pairs,
        })
    }
}
