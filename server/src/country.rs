//! Which country a request comes from.

use anyhow::{Context, Result};
use axum::http::{HeaderMap, HeaderName, header};
use std::net::IpAddr;
use std::path::Path;

/// ISO 3166-1, and Kosovo.
const CODES: &str = "\
    AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ \
    BR BS BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM \
    DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS \
    GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN \
    KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ \
    MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM \
    PN PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV \
    SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI \
    VN VU WF WS XK YE YT ZA ZM ZW";

/// Two capitals that name a country.
pub type Country = &'static str;

/// The country with this code, in either case.
pub fn parse(code: &str) -> Option<Country> {
    CODES.split(' ').find(|it| it.eq_ignore_ascii_case(code.trim()))
}

/// Where the operator has said that countries come from.
pub enum Source {
    File(Box<maxminddb::Reader<Vec<u8>>>),
    Header(HeaderName),
    Locale,
}

impl Source {
    pub fn new(file: Option<&Path>, header: Option<HeaderName>) -> Result<Self> {
        let Some(file) = file else { return Ok(header.map_or(Self::Locale, Self::Header)) };
        let reader = maxminddb::Reader::open_readfile(file);
        Ok(Self::File(reader.with_context(|| format!("cannot read {}", file.display()))?.into()))
    }

    pub fn country(&self, address: IpAddr, headers: &HeaderMap) -> Option<Country> {
        match self {
            Self::File(reader) => {
                let record = reader.lookup(address.to_canonical()).ok()?;
                parse(record.decode_path(&maxminddb::path!["country", "iso_code"]).ok()??)
            }
            Self::Header(name) => parse(headers.get(name)?.to_str().ok()?),
            Self::Locale => {
                // The first choice alone, since browsers add `en-US` as a last resort.
                let first = headers
                    .get(header::ACCEPT_LANGUAGE)?
                    .to_str()
                    .ok()?
                    .split([',', ';'])
                    .next()?;
                first.split('-').skip(1).find_map(parse)
            }
        }
    }
}
