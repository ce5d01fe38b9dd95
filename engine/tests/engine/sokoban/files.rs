use engine::sokoban::files::Collection;
use engine::stepping::unbroken;
use proptest::prelude::*;

use super::{run, try_run};
use crate::support::{assert_says, collection, seeded};

const LEVEL: &str = "######\n#    #\n#+$ *#\n#    #\n######\n";

fn titles(text: &str) -> Vec<String> {
    let collection = collection(&text.replace('=', LEVEL));
    collection.entries.into_iter().map(|entry| entry.title).collect()
}

#[test]
fn every_spelling_of_a_level_reads_alike() {
    let spellings = [
        "6#|#4-#|#Pb_B#|#2(2-)#|6#".into(),
        LEVEL.replace('\n', "\r\n"),
        LEVEL.replace('\n', "\n\n"),
        LEVEL.replace('\n', " \t\n"),
        format!("\u{feff}My level\n\n{LEVEL}\n-----\nA note"),
        format!("> {}", LEVEL.replace('\n', "\n> ")),
        format!(
            "<!DOCTYPE a SYSTEM 'a.dtd'><a><Level><L>{}</L></Level></a>",
            LEVEL.trim().replace('\n', "</L><L>")
        ),
    ];
    for text in spellings {
        assert_eq!(collection(&text).entries[0].plan().unwrap().text(), LEVEL, "{text}");
    }
}

#[test]
fn a_title_comes_from_below_a_board_or_else_from_above() {
    assert_eq!(titles("; 1\n\n=\n; 2\n=Title: Two\nAuthor: A\n\n="), ["1", "Two", "Level 3"]);
    assert_eq!(titles("Title: All\n\n=Title: One\n\n=Title: Two"), ["One", "Two"]);
    assert_eq!(titles("Title: One\n=\nTitle: Two\n="), ["One", "Two"]);
    assert_eq!(titles("#50 (3)\n="), ["#50 (3)"]);
    assert_eq!(titles("A\n=\nB\n=\nPp\n="), ["A", "B", "Pp"]);
}

#[test]
fn xml_may_have_entities_and_comments_and_its_faults_are_placed() {
    let rows = "<L>#####</L>\n<l>&#35;@<!-- a note -->$<![CDATA[.]]>#</l>\n<L>#####</L>";
    let text = format!(
        "<a><Title> P &amp; Q </Title>\n<Level Id='&lt;1>\t'>{rows}</Level><L>R & D</L></a>"
    );
    let read = collection(&text);
    assert_eq!((&*read.title, &*read.entries[0].title), ("P & Q", "<1>"));
    assert_eq!(read.entries[0].plan().unwrap().text(), "#####\n#@$.#\n#####\n");
    let fault = |text: &str| {
        unbroken(Collection::read(text)).and_then(|it| it.entries[0].plan()).unwrap_err().0
    };
    assert_says(&fault(&text.replace("</l>", "</m>")), "line 3 is faulty XML: expected `</l>`");
    assert_says(&fault(&text.replace('$', "x")), "line 3 has “x”");
    assert_says(&fault(&text.replace("</a>", "")), "cut off");
}

#[test]
fn a_faulty_level_says_why_and_leaves_the_others_open() {
    let faults = [
        ("#######/#@$ $.#/#######", "2 boxes, 1 goal"),
        ("#####/#@$x#/#####", "line 2 has “x”"),
        ("#####/#@$. /#####", "open at (4, 1)"),
        ("######/#@@$.#/######", "2 players"),
        ("300#/#@$.#/5#", "limit of 256x256"),
        ("99(99(99(99#)))/#@$.#", "limit of 256x256"),
    ];
    for (level, words) in faults {
        let file = format!("{level}/; next/{LEVEL}");
        assert_says(&try_run(&file, "").unwrap_err().0, words);
        assert_eq!(run(&file, "level=2&solver=none").levels, 2);
    }
    assert_says(&try_run(LEVEL, "level=2").unwrap_err().0, "1 to 1");
}

#[test]
fn a_solution_may_have_counts_groups_breaks_and_no_capitals() {
    let report = run("########/#@ $  .#/########", "solution=2(r%0Al)4r");
    assert_eq!((report.outcome, report.solution.unwrap()), (Some("solved"), "rlrlrRRR".into()));
    assert_says(&try_run(LEVEL, "solution=rrr").unwrap_err().0, "move 2");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_level_is_refused_or_reads_back(at in 0..35_usize, inserted in "[#@$.*+ |()2-4\né-]{0,3}") {
        let text = format!("{}{inserted}{}", &LEVEL[..at], &LEVEL[at + 1..]);
        if let Ok(report) = try_run(&text, "budget=50") {
            prop_assert_eq!(run(&report.text, "budget=50").outcome, report.outcome);
        }
    }
}
