//! Counts and saves a match's games in order, whichever ends first.

use std::collections::HashMap;

use anyhow::Result;
use qttt_report::Scorecard;

use super::outcome::Outcome;
use super::records::Records;

#[derive(Default)]
pub(super) struct Ledger<'a> {
    pub scorecard: Scorecard,
    pub forfeited: Vec<Outcome<'a>>,
    records: Option<Records>,
    /// Games that ended before an earlier one did, by number.
    waiting: HashMap<u32, Outcome<'a>>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(records: Option<Records>) -> Self {
        Self { records, ..Self::default() }
    }

    pub(super) fn enter(&mut self, outcome: Outcome<'a>) -> Result<()> {
        self.waiting.insert(outcome.number, outcome);
        while let Some(next) = self.waiting.remove(&self.scorecard.tally().games()) {
            if let Some(records) = &mut self.records {
                records.save(&next)?;
            }
            self.scorecard.add(&next.graded);
            if next.forfeit.is_some() {
                self.forfeited.push(next);
            }
        }
        Ok(())
    }
}
