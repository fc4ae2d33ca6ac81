//! Lays out the notice. Each set of terms stands once, after all the works that it covers.

use super::Work;

const INTRODUCTION: &str = "\
The game holds the following code by others, and the npm package holds some of
it. Each list of works is followed by the terms that cover them.";

/// Headings that only some copies of the MIT licence have.
const TITLES: [&str; 3] = ["MIT License", "The MIT License", "The MIT License (MIT)"];

/// A licence, split into what differs from one work to the next and what doesn't.
pub(super) struct Terms {
    holders: Vec<String>,
    pub body: String,
}

impl Terms {
    pub fn of(text: &str) -> Self {
        // Many hosts send a text file with no character set.
        let text = text.replace('©', "(c)").replace(['“', '”'], "\"").replace('–', "-");
        let lines = text.lines().map(str::trim_end).filter(|line| !TITLES.contains(&line.trim()));
        let (holders, body): (Vec<_>, Vec<_>) = lines.partition(|line| names_a_holder(line));
        Self {
            holders: holders.into_iter().map(String::from).collect(),
            body: body.join("\n").replace("\n\n\n", "\n\n").trim_matches('\n').into(),
        }
    }

    fn has_the_words_of(&self, other: &str) -> bool {
        self.body.split_whitespace().eq(other.split_whitespace())
    }
}

fn names_a_holder(line: &str) -> bool {
    line.strip_prefix("Copyright ").is_some_and(|rest| {
        rest.starts_with("(c)") || rest.starts_with(|first: char| first.is_ascii_digit())
    })
}

pub(super) fn compose(ours: &str, works: &[Work]) -> String {
    let mut sections: Vec<(String, String)> = Vec::new();
    for Work { name, texts } in works {
        for terms in texts.iter().map(|text| Terms::of(text)) {
            let holders: String = terms.holders.iter().map(|line| format!("  {line}\n")).collect();
            let credit = format!("{name}\n{holders}");
            match sections.iter_mut().find(|(_, body)| terms.has_the_words_of(body)) {
                Some((credits, _)) => *credits += &credit,
                None => sections.push((credit, terms.body)),
            }
        }
    }

    let opening = [format!("Quantum Tic-Tac-Toe\n\n{}", ours.trim_end()), INTRODUCTION.into()];
    let sections = sections.iter().map(|(credits, body)| format!("{credits}\n{body}"));
    let rule = format!("\n\n{}\n\n", "-".repeat(80));
    Vec::from_iter(opening.into_iter().chain(sections)).join(&rule) + "\n"
}
