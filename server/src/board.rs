//! The names of the boards, such as `survival` and `daily/2027-03-14`.

use crate::refusal::Refusal;
use axum::http::StatusCode;
use chrono::{Days, NaiveDate, Utc};
use kingfall::replay::{Header, RunKind};

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2000, 1, 1).unwrap();

/// The board that a run belongs on.
pub fn of(header: &Header) -> Result<String, Refusal> {
    let RunKind::Daily(_, day) = header.kind else { return Ok(header.mode().into()) };
    let date = FIRST_DAY + Days::new(day.into());
    // A Daily begins at the player's own midnight, which may be a day ahead of the server's.
    if date > Utc::now().date_naive() + Days::new(1) {
        return Err(Refusal::invalid(format!("the Daily of {date} has not begun")));
    }
    Ok(format!("{}/{date}", header.mode()))
}

/// The board that a path names. A Daily with no date is today's, in UTC.
pub fn named(path: &str) -> Result<String, Refusal> {
    match path.split_once('/').map_or((path, None), |(mode, date)| (mode, Some(date))) {
        ("survival" | "siege" | "campaign", None) => Ok(path.into()),
        (mode @ ("daily" | "siege-daily"), date) => {
            let date = date.map_or(Ok(Utc::now().date_naive()), str::parse);
            Ok(format!(
                "{mode}/{}",
                date.map_err(|_| Refusal::malformed("write the date as 2027-03-14"))?
            ))
        }
        _ => Err(Refusal::new(
            StatusCode::NOT_FOUND,
            "the boards are survival, daily/DATE, campaign, siege and siege-daily/DATE",
        )),
    }
}
