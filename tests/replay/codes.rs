//! A code reads the same however it was passed on, or else says what is wrong.

use kingfall::chess::RunCode;
use kingfall::share::{self, Bytes, Code, CodeError, Kind, MAX_BYTES, MAX_TEXT};
use proptest::prelude::*;

const KIND: Kind = Kind { letter: b'R', version: 1 };

fn read(text: &str) -> Result<(Kind, Vec<u8>), CodeError> {
    let mut bytes = Bytes::new();
    share::read(text, &mut bytes).map(|kind| (kind, bytes.to_vec()))
}

fn parts(bytes: &[u8], count: usize) -> Vec<String> {
    let code = Code { kind: KIND, bytes };
    (0..count).map(|index| code.part(index, count).1.map(char::from).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn any_bytes_come_back_whole_or_from_parts_in_any_order(
        bytes in prop::collection::vec(any::<u8>(), 0..200),
        count in 1..6_usize,
        turn in 0..6_usize,
    ) {
        let mut parts = parts(&bytes, count);
        parts.rotate_left(turn % count);
        let links: Vec<_> = parts.iter().map(|part| format!("https://example.org/#code={part}")).collect();
        for text in [parts.concat(), parts.join(" "), links.join("\r\n")] {
            prop_assert_eq!(read(&text), Ok((KIND, bytes.clone())));
        }
    }

    #[test]
    fn no_text_panics(text in "(KINGFALL-|R1|[-.]|[0-9]{1,3}|[A-Zé ]{1,9}){0,12}") {
        let _ = read(&text);
    }
}

#[test]
fn it_is_read_as_people_copy_it() {
    let bytes = [0, 0, 8, 66, 16, 255, 7];
    let text = &parts(&bytes, 1)[0];
    let (heading, letters) = text.split_at("KINGFALL-R1-".len());
    let grouped = |gap: &str| {
        let groups: Vec<_> =
            letters.as_bytes().chunks(4).map(|it| str::from_utf8(it).unwrap()).collect();
        format!("{heading}{}", groups.join(gap))
    };
    let misread = format!("{heading}{}", letters.replace('0', "O").replace('1', "l"));
    let told = format!("\u{feff}My best run:\n\n{text}\n\n");
    for copy in [text.to_lowercase(), grouped(" "), grouped("-"), grouped("\r\n\t"), misread, told]
    {
        assert_eq!(read(&copy), Ok((KIND, bytes.into())), "{copy}");
    }
}

#[test]
fn every_wrong_letter_is_refused() {
    let text = &parts(b"a trick shot", 1)[0];
    for place in "KINGFALL-".len()..text.len() {
        for &letter in RunCode::ALPHABET.iter().filter(|&&it| it != text.as_bytes()[place]) {
            let wrong = format!("{}{}{}", &text[..place], char::from(letter), &text[place + 1..]);
            assert!(read(&wrong).is_err(), "{wrong}");
        }
    }
}

#[test]
fn each_mistake_has_its_own_cause() {
    let (text, thirds) = (&parts(&[7; 30], 1)[0], parts(&[7; 30], 3));
    let too_many = Code { kind: KIND, bytes: &[0; MAX_BYTES + 1] }.to_string();
    let cases = [
        ("00X301".into(), "there is no code here; one begins like KINGFALL-R1-"),
        (text[..text.len() - 3].into(), "the code is cut short by 3 letters"),
        (format!("{text}7"), "the code has 1 letter too many"),
        (text.replacen("-00Y0", "-00YU", 1), "letter 4 is not one that codes use"),
        (
            text.replacen("-00Y0", "-00Y2", 1),
            "a letter of the code is wrong: it fails its checksum",
        ),
        (format!("{} {}", thirds[2], thirds[0]), "part 2 of 3 is missing"),
        (too_many, "the code is longer than any that the game makes"),
        (
            format!("{text}{}", " ".repeat(MAX_TEXT)),
            "the code is longer than any that the game makes",
        ),
    ];
    for (text, cause) in cases {
        assert_eq!(read(&text).unwrap_err().words(), cause);
    }
}
