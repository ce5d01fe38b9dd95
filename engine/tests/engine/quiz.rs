use engine::lab::{self, Report};
use engine::queens::attacks;
use engine::queens::salon::Salon;
use engine::quiz::{Question, Quiz};
use engine::robot::arena::Arena;
use engine::search::Event;
use engine::session::Session;
use engine::stepping::{Deadline, unbroken};
use itertools::Itertools;

use crate::support::{assert_says, on_grid, open, pairs, searching, settle, solvers};

trait Asked: Session {
    fn asked(&self, count: usize) -> engine::Result<Vec<Question>> {
        unbroken(self.questions(count))
    }
}

impl<S: Session> Asked for S {}

fn right(question: &Question) -> Vec<&str> {
    question
        .answers
        .iter()
        .filter(|it| it.is_right)
        .map(|it| it.label.split(':').next().unwrap())
        .sorted()
        .collect()
}

fn opened<S: Session + Default>(link: &str) -> S {
    let mut session = S::default();
    session.open_link(pairs(link)).unwrap();
    settle(&mut session);
    session
}

#[test]
fn any_cell_that_ties_is_accepted_unless_a_textbook_rules() {
    let first = |link| open(on_grid(".../.S./..G", link)).asked(1).unwrap().remove(0);
    assert_eq!(right(&first("solver=astar")), ["(1, 2)", "(2, 1)"]);
    assert_eq!(right(&first("solver=astar&textbook=aima")), ["(1, 2)"]);
    assert_says(&open(on_grid("S..G", "")).asked(1).unwrap_err().0, "never has a choice");
}

#[test]
fn the_cell_that_is_taken_next_is_always_offered_and_right() {
    for solver in solvers().filter(|&solver| solver != "jps") {
        let mut playground =
            open(pairs(&format!("gen=prim&size=12x9&loops=100&mud=20&solver={solver}")));
        let mut quiz = Quiz::default();
        quiz.follow(&mut playground, 5, Deadline::NEVER);
        while let Some(question) = quiz.question().cloned() {
            let wrong = question.answers.iter().position(|it| !it.is_right).unwrap();
            quiz.answer(wrong, &mut playground);
            settle(&mut playground);
            let shown = searching(&mut playground);
            let taken = shown.trip().place(shown.search().current_node().unwrap().state).cell;
            assert_eq!(shown.event(), Event::Take, "{solver}");
            assert!(
                question
                    .answers
                    .iter()
                    .any(|it| it.cell == Some(taken) && it.is_right && it.is_offered),
                "{solver}"
            );
            quiz.tap(taken, &mut playground);
            quiz.go_on(&mut playground);
        }
        assert_eq!(quiz.score(), [0, 5, 5], "{solver}");
    }
}

#[test]
fn the_right_button_is_first_no_more_often_than_chance_has_it() {
    let questions = open(pairs("gen=prim&size=30x30&loops=80&start=0,29&goal=29,0&solver=greedy"))
        .asked(50)
        .unwrap();
    let is_first = |it: &&Question| it.answers.iter().find(|it| it.is_offered).unwrap().is_right;
    assert!(
        questions.len() > 20 && questions.iter().filter(is_first).count() * 2 < questions.len()
    );
}

#[test]
fn a_robot_has_one_right_way_and_a_mouse_several() {
    let counts = |strategy| {
        let arena: Arena =
            opened(&format!("view=robot&gen=empty&size=5x5&start=2,2&strategy={strategy}"));
        arena.asked(2).unwrap().iter().map(|question| right(question).len()).collect_vec()
    };
    assert_eq!(
        ["left-hand", "no-return-mouse", "random-mouse"].map(counts),
        [[1, 1], [4, 3], [4, 4]]
    );
}

#[test]
fn a_question_on_a_long_flood_is_at_the_step_that_it_names() {
    let link = "view=robot&size=250x200&gen=prim&loops=50&strategy=flood-fill&task=reach";
    for question in opened::<Arena>(&format!("{link}&budget=90000")).asked(3).unwrap() {
        let arena: Arena = opened(&format!("{link}&budget=90000&by=line&step={}", question.step));
        let map = &arena.player.shown().1.state().map;
        assert_says(&question.prompt, &map.lattice.name(map.here));
    }
}

#[test]
fn the_questions_on_a_mating_can_be_answered_from_their_words() {
    for question in opened::<Salon>("view=queens&method=ga-classic").asked(20).unwrap() {
        let parts = question.prompt.split('*').collect_vec();
        let genome = |part: usize| {
            parts[part].split(' ').map(|gene| gene.parse().unwrap()).collect::<Vec<usize>>()
        };
        let expected = if parts.len() == 3 {
            (28 - attacks(&genome(1))).to_string()
        } else {
            let cut: usize = parts[4].split(' ').find_map(|word| word.parse().ok()).unwrap();
            genome(1)[..cut].iter().chain(&genome(3)[cut..]).join(" ")
        };
        assert_eq!(right(&question), [expected]);
    }
}

#[test]
fn the_answer_key_has_each_student_s_own_problem() {
    let link = "size=9x9&loops=80&textbook=aima&questions=2";
    let Report::AnswerKey { text } =
        lab::run(pairs(&format!("{link}&export=key&students=s17,=2,Ann+Lee")), || 0.0).unwrap()
    else {
        panic!("no key")
    };
    let rows = text.lines().skip(1).collect_vec();
    assert_eq!(rows.len(), 6);
    assert!(rows[4].starts_with("Ann Lee,1,"));
    assert!(rows[2].starts_with("'=2,1,"));
    for (row, question) in
        rows.iter().zip(open(pairs("size=9x9&loops=80&textbook=aima&seed=s17")).asked(2).unwrap())
    {
        assert_says(row, &format!(",\"{}:", right(&question)[0]));
        assert_says(row, "seed=s17");
    }
}
