//! The dates of the volume after a dated book.

use chrono::{Datelike, Days, Months, NaiveDate};

/// How far a dated book moves on, so that the next starts on the day after it.
#[derive(Clone, Copy)]
pub enum Shift {
    /// For a book of whole months.
    Months(u32),
    Days(u64),
}

impl Shift {
    pub fn over(first: NaiveDate, last: NaiveDate) -> Option<Self> {
        let after = last.succ_opt()?;
        let month = |date: NaiveDate| 12 * date.year().unsigned_abs() + date.month();
        Some(if first.day() == 1 && after.day() == 1 {
            Self::Months(month(after) - month(first))
        } else {
            Self::Days((after - first).num_days().unsigned_abs())
        })
    }

    pub fn start(self, date: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::Months(count) => date.checked_add_months(Months::new(count)),
            Self::Days(count) => date.checked_add_days(Days::new(count)),
        }
    }

    /// The end of a month stays one.
    pub fn end(self, date: NaiveDate) -> Option<NaiveDate> {
        self.start(date.succ_opt()?)?.pred_opt()
    }
}
