//! The quiz, which takes the place of the explanation.

use engine::frame::Frame;
use engine::maze::{Cell, Lattice, Point};
use engine::quiz::{Answer, Question, Quiz, answer_key};
use engine::session::{Session, Storage};
use engine::settings::{Field, Settings};
use engine::stepping::{Command, Grain};
use engine::view::View;
use engine::{Error, Result};
use yew::prelude::*;

use super::{App, Message, writing};
use crate::browser::storage::Shelf;
use crate::browser::{address, now};
use crate::canvas::Pen;
use crate::widgets::panels::{caution, fold, group, note, section, sentence, stressed, when};
use crate::widgets::{Button, Element, Icon, setting};

const PROGRESS: &str = "quiz";

#[derive(Clone)]
pub enum Move {
    Toggle,
    Answer(usize),
    Next,
    Again,
    Seed(String),
    Students(String),
    WriteKey,
}

impl App {
    pub(super) fn take_move(&mut self, step: Move) -> Result<()> {
        let view = self.tabs.view().clone();
        let problem = || {
            view.borrow()
                .session()
                .pairs()
                .ok_or_else(|| Error("The board is still being built.".into()))
        };
        match step {
            Move::Toggle if self.frame().is_quiz => {
                view.borrow().controls().viewport.borrow_mut().camera.fit();
                self.end_quiz(view.borrow_mut().session_mut())?;
            }
            Move::Toggle => {
                self.before_quiz = Some(problem()?);
                self.tabs.house.frame.borrow_mut().is_quiz = true;
                if self.tabs.current == View::Maze {
                    view.borrow_mut().session_mut().set("mode", "search")?;
                }
            }
            Move::Answer(answer) => self.quiz.answer(answer, view.borrow_mut().session_mut()),
            Move::Next => self.quiz.go_on(view.borrow_mut().session_mut()),
            Move::Again => self.quiz = Quiz::default(),
            Move::Seed(seed) => {
                // Another seed drops the painting, so both Back and leaving the quiz return to it.
                let problem = problem()?;
                self.add_to_history();
                self.tabs.open_link(problem.clone().reseeded(seed.trim()))?;
                self.before_quiz.get_or_insert(problem);
            }
            Move::Students(students) => self.students = students,
            Move::WriteKey => {
                let key = answer_key(
                    problem()?,
                    self.frame(),
                    self.students.clone(),
                    self.sharing.page(),
                    now,
                );
                self.start_errand(writing::text("answer-key.csv", Box::pin(key)));
            }
        }
        // For after a reload.
        Shelf::Session.set(PROGRESS, &self.quiz.progress());
        Ok(())
    }

    pub(super) fn take_quiz_progress(&mut self) {
        self.quiz.inherited = Shelf::Session.get(PROGRESS).unwrap_or_default();
    }

    pub(super) fn end_quiz(&mut self, session: &mut dyn Session) -> Result<()> {
        self.quiz = Quiz::default();
        if std::mem::take(&mut self.tabs.house.frame.borrow_mut().is_quiz) {
            session.command(Command::By(Grain::Expansion));
        }
        self.before_quiz.take().map_or(Ok(()), |pairs| session.open_link(pairs))
    }

    pub(super) fn quiz_panel(&self, frame: &Frame) -> Vec<Html> {
        let send = self.send.reform(Message::Quiz);
        let button =
            |label: String, step: Move| Button::new(label, send.reform(move |_| step.clone()));
        let [right, answered, total] = self.quiz.score();
        let subject = self.tabs.view().borrow().session().subject();
        // One button goes on in every state, so that it keeps the keyboard's focus.
        let (title, body, next) = match (&self.quiz.questions, self.quiz.question()) {
            (Err(why), _) => ("Quiz".into(), vec![caution(&why.0)], None),
            (_, None) => {
                let words = [format!("You got *{right} of {total}* right."), PRACTICE.into()];
                (
                    "Your score".into(),
                    vec![sentence(&words, false)],
                    Some(("Try again", Move::Again)),
                )
            }
            (_, Some(question)) => {
                let title = format!("{subject}: question {} of {total}", self.quiz.place + 1);
                let next = if answered == self.quiz.place {
                    "Skip it"
                } else if answered < total {
                    "Next question"
                } else {
                    "See your score"
                };
                (title, self.question(question, &button), Some((next, Move::Next)))
            }
        };
        let class = if answered > self.quiz.place || answered == total { "primary" } else { "" };
        let next = next.map(|(label, step)| button(label.into(), step).class(class).into());
        let body = vec![group("answers", body), next.unwrap_or_default()];
        let field = self.tabs.view().borrow().session().field("seed");
        let field = field.map(|it| Field {
            label: "Your seed, such as a student number",
            is_locked: frame.is_locked("seed"),
            ..it
        });
        let students = Field::of("students", "Their seeds, with commas", &self.students);
        let key = button("Answer key as CSV".into(), Move::WriteKey).icon(Icon::SAVE);
        let count = frame
            .field("questions")
            .map(|it| setting(it, self.send.reform(|text| Message::Frame("questions", text))));
        let teachers = vec![
            count.unwrap_or_default(),
            setting(students, send.reform(Move::Students)),
            when(address::is_local(), self.hosted_field()),
            group("pair", vec![key.into()]),
            note(RESEEDING),
        ];
        let own = vec![
            field.map_or_default(|it| setting(it, send.reform(Move::Seed))),
            when(!frame.is_embedded, fold("For teachers", teachers)),
        ];
        vec![
            section(&title, body),
            when(self.tabs.current.has_quiz(), section("Your own problem", own)),
        ]
    }

    fn question(&self, question: &Question, button: &dyn Fn(String, Move) -> Button) -> Vec<Html> {
        let given = self.quiz.given();
        let choice = |(letter, (place, answer)): (char, (usize, &Answer))| {
            let class = match given {
                Some(_) if answer.is_right => "answer right",
                Some(given) if given.label == answer.label => "answer wrong",
                _ => "answer",
            };
            let name = if answer.cell.is_some() {
                format!("{letter} · {}", answer.label)
            } else {
                answer.label.clone()
            };
            button(name, Move::Answer(place)).class(class).into()
        };
        let words = match given {
            Some(answer) => format!(
                "*{}* {}",
                if answer.is_right { "Right." } else { "Not quite." },
                answer.reason
            ),
            None => question.prompt.clone(),
        };
        vec![
            sentence(&[words], false),
            when(
                given.is_some(),
                Element::new("p").class("note").holding(stressed(&question.prompt)),
            ),
            when(
                given.is_none() && question.answers[0].cell.is_some(),
                note("Choose below, or tap the board."),
            ),
            group("answers", offered(question).map(choice).collect()),
        ]
    }

    /// Brings the camera close enough to a new question for its cells to be told apart.
    pub(super) fn close_in_on_question(&mut self) {
        let answers = self.quiz.question().into_iter().flat_map(offered);
        let cells: Vec<Cell> = answers.filter_map(|(_, (_, answer))| answer.cell).collect();
        if cells != self.cells_asked {
            let view = self.tabs.view().borrow();
            let points: Vec<Point> =
                cells.iter().map(|&cell| view.lattice().centre(cell)).collect();
            view.controls().viewport.borrow_mut().camera.close_in(&points, READABLE_CELL);
            self.cells_asked = cells;
            self.pacer.request_frame();
        }
    }

    /// Puts each answer's letter by its cell.
    pub(super) fn letter_answers(&self, pen: &Pen, lattice: Lattice) {
        // A search's cells have figures in their middles.
        let aside = if self.tabs.current == View::Maze { 0.4 } else { 0.0 };
        let radius = pen.at_least(0.2, 8.0);
        for (letter, (_, answer)) in self.quiz.question().into_iter().flat_map(offered) {
            let Some(mut centre) = answer.cell.map(|cell| lattice.centre(cell)) else { return };
            (centre.x, centre.y) = (centre.x + aside, centre.y - aside);
            pen.disc(centre, radius);
            pen.fill("accent");
            pen.font("on-accent", 700, 1.35 * radius);
            pen.text(&letter.to_string(), centre, 2.0 * radius);
        }
    }
}

/// In screen pixels.
const READABLE_CELL: f64 = 32.0;
const RESEEDING: &str = "Each seed makes a new maze, without any painting. An opened or drawn maze stays as it is, unless its mud or keys come from the seed.";
const PRACTICE: &str = "This is practice, not a test: the answers are in the page.";

fn offered(question: &Question) -> impl Iterator<Item = (char, (usize, &Answer))> {
    ('A'..='Z').zip(question.answers.iter().enumerate().filter(|(_, answer)| answer.is_offered))
}
