//! The two copies, under power cuts, damage and failing calls.

use crate::disk::{Disk, holds, reseal, section, with_section};
use kingfall::Storage;
use kingfall::save::{FORMAT, Section, require};
use kingfall::store::{COPIES, Full, Image, MAX_BYTES, Progress, Sections, Store, Trouble};
use kingfall_script::Files;

const PARTS: [Section; 3] = [
    Section::new("first", 1, "the first"),
    Section::new("second", 1, "the second"),
    Section::new("third", 1, "the third"),
];

/// A score in each section. It is stored with its double, so that a section can be impossible.
#[derive(Default)]
struct Scores([u32; 3]);

impl Progress for Scores {
    fn write(&mut self, image: &mut Image, _: bool) -> Result<(), Full> {
        let mut parts = PARTS.iter().zip(self.0);
        parts.try_for_each(|(part, score)| {
            part.write(image, &mut |it| it.put_plain(&(score, 2 * score)))
        })
    }

    fn read(&mut self, sections: &mut Sections) {
        for (part, score) in PARTS.iter().zip(&mut self.0) {
            if !part.read(sections, &mut |reader| {
                *score = reader.take_plain()?;
                require(reader.take_plain::<u32>()? == 2 * *score)
            }) {
                *score = 0;
            }
        }
    }
}

fn save(store: &mut Store, storage: &mut dyn Storage, score: u32) -> Result<(), Trouble> {
    store.save(storage, &mut Scores([score; 3]))
}

fn launch(storage: &mut dyn Storage) -> (Box<Store>, [u32; 3], Vec<Trouble>) {
    let (mut store, mut scores) = (Box::new(Store::new(&FORMAT)), Scores::default());
    store.load(storage, &mut scores);
    let troubles = store.troubles().collect();
    (store, scores.0, troubles)
}

/// What the next launch would find. Loading must change no file.
fn found(files: &Files) -> ([u32; 3], Vec<Trouble>) {
    let mut after = files.clone();
    let (_, scores, troubles) = launch(&mut after);
    assert_eq!(after, *files);
    (scores, troubles)
}

fn whole(score: u32) -> ([u32; 3], Vec<Trouble>) {
    ([score; 3], Vec::new())
}

/// The disk after the scores from 1 up to `last` have been saved.
fn saved_up_to(last: u32) -> Files {
    let mut files = Files::default();
    let (mut store, ..) = launch(&mut files);
    (1..=last).for_each(|score| save(&mut store, &mut files, score).unwrap());
    files
}

/// Launches, and saves the scores 7, 8 and 9.
fn play_on(files: &mut Files) {
    let (mut store, ..) = launch(files);
    (7..10).for_each(|score| save(&mut store, files, score).unwrap());
}

fn edit(files: &mut Files, copy: usize, edit: impl FnOnce(&mut Vec<u8>)) {
    edit(files.0.get_mut(COPIES[copy]).unwrap());
}

#[test]
fn the_copies_take_turns_and_the_later_is_loaded() {
    for last in 0..=5 {
        assert_eq!(found(&saved_up_to(last)), whole(last));
    }
    assert!(saved_up_to(5).0.keys().eq(COPIES));
}

#[test]
fn the_counter_may_wrap() {
    let mut files = saved_up_to(1);
    edit(&mut files, 0, |file| {
        let tail = file.len() - 8;
        file[10..14].fill(0xFF);
        file[tail..].fill(0xFF);
        reseal(file);
    });
    let (mut store, ..) = launch(&mut files);
    save(&mut store, &mut files, 2).unwrap();
    assert_eq!(found(&files), whole(2));
}

#[test]
fn nothing_is_written_when_nothing_has_changed() {
    let mut files = saved_up_to(3);
    let (mut store, ..) = launch(&mut files);
    save(&mut store, &mut files, 3).unwrap();
    assert_eq!(files, saved_up_to(3));
}

#[test]
fn a_power_cut_at_any_byte_leaves_the_whole_save_before() {
    for before in [2, 3] {
        let (old, new) = (saved_up_to(before), saved_up_to(before + 1));
        let name = COPIES[before as usize % 2];
        for cut in 0..new.0[name].len() {
            // The file may have been emptied first, or written over in place.
            for rest in [&[][..], &old.0[name][cut..]] {
                let mut files = old.clone();
                files.0.insert(name.into(), [&new.0[name][..cut], rest].concat());
                let scores = found(&files).0;
                let has_its_counter = !rest.is_empty() && cut > new.0[name].len() - 8;
                assert_eq!(scores, [before + u32::from(has_its_counter); 3], "cut at {cut}");
                play_on(&mut files);
                assert_eq!(found(&files), whole(9));
            }
        }
    }
}

#[test]
fn a_flipped_bit_costs_only_its_own_section_of_its_own_copy() {
    let good = saved_up_to(4);
    let parts = PARTS.map(|part| section(&good.0[COPIES[1]], part.tag));
    // Bytes 8 and 9 are the version, and a higher one is taken at its word.
    for at in (0..good.0[COPIES[1]].len()).filter(|at| !(8..10).contains(at)) {
        for (copy, bit) in [0, 1].into_iter().flat_map(|copy| (0..8).map(move |bit| (copy, bit))) {
            let mut files = good.clone();
            edit(&mut files, copy, |file| file[at] ^= 1 << bit);
            let (damaged, tail) = (files.0[COPIES[copy]].clone(), parts[2].end);
            let in_a_counter = (10..14).contains(&at) || (tail..tail + 4).contains(&at);
            let expected = parts
                .each_ref()
                .map(|part| if copy == 1 && (part.contains(&at) || in_a_counter) { 3 } else { 4 });
            assert_eq!(found(&files), (expected, vec![Trouble::FellBack]), "byte {at}");
            play_on(&mut files);
            assert_eq!(found(&files), whole(9));
            assert!(in_a_counter || files.0["kept-001.bin"] == damaged);
        }
    }
}

#[test]
fn an_impossible_section_comes_from_the_other_copy_and_if_both_are_bad_only_it_is_lost() {
    let mut files = saved_up_to(2);
    edit(&mut files, 1, |file| *file = with_section(file, "second", 1, &[7, 7]));
    assert_eq!(found(&files), ([2, 1, 2], vec![Trouble::FellBack]));
    edit(&mut files, 0, |file| {
        let body = section(file, "second").end - 5;
        file[body] ^= 1;
    });
    assert_eq!(found(&files), ([2, 0, 2], vec![Trouble::Lost(["the second", ""])]));
    let before = files.clone();
    play_on(&mut files);
    assert!(before.0.values().all(|file| holds(&files, file)));
    assert_eq!(found(&files), whole(9));
}

#[test]
fn two_ruined_copies_are_reported_and_mended_without_being_asked() {
    for ruin in [&b"ruined"[..], b""] {
        let mut files = crate::disk::copies([ruin, ruin]);
        let (mut store, scores, troubles) = launch(&mut files);
        assert_eq!((scores, troubles), ([0; 3], vec![Trouble::Damaged]));
        (0..2).for_each(|_| save(&mut store, &mut files, 0).unwrap());
        assert_eq!(found(&files), whole(0));
    }
}

#[test]
fn an_unknown_section_is_written_back_unchanged() {
    let mut files = saved_up_to(2);
    edit(&mut files, 1, |file| *file = with_section(file, "relics", 7, b"from a newer game"));
    let bytes = |file: &Vec<u8>| file[section(file, "relics")].to_vec();
    let before = bytes(&files.0[COPIES[1]]);
    assert_eq!(found(&files), whole(2));
    play_on(&mut files);
    assert!(files.0.keys().eq(COPIES) && files.0.values().all(|file| bytes(file) == before));
}

#[test]
fn a_newer_games_save_stays_where_it_is_and_this_game_saves_beside_it() {
    let newer_file = |file: &mut Vec<u8>| file[8] += 1;
    let newer_and_long = |file: &mut Vec<u8>| (file[8], _) = (3, file.resize(2 * MAX_BYTES, 0));
    let newer_section = |file: &mut Vec<u8>| *file = with_section(file, "third", 2, b"?");
    type Edit = fn(&mut Vec<u8>);
    let cases: [(Edit, _, _); 3] = [
        (newer_file, [1; 3], [0; 3]),
        (newer_and_long, [1; 3], [0; 3]),
        (newer_section, [2, 2, 1], [2, 2, 0]),
    ];
    for (make_newer, with_one, with_both) in cases {
        let mut files = saved_up_to(2);
        for (copy, scores) in [(1, with_one), (0, with_both)] {
            edit(&mut files, copy, make_newer);
            assert_eq!(found(&files), (scores, vec![Trouble::Newer]));
            let mut after = files.clone();
            play_on(&mut after);
            assert!(COPIES.iter().all(|&name| after.0[name] == files.0[name]));
            assert_eq!(found(&after), ([9; 3], vec![Trouble::Newer]));
        }
    }
}

#[test]
fn no_run_of_failing_calls_loses_or_renames_a_good_save() {
    let mut start = saved_up_to(3);
    start.0.insert(COPIES[1].into(), b"damaged".into());
    for (first, count) in (0..16).flat_map(|first| [1, 2, 3, 4, 8].map(|count| (first, count))) {
        for torn_at in [0, 11, usize::MAX] {
            let mut disk =
                Disk { failing: first..first + count, torn_at, ..Disk::holding(start.clone()) };
            let (mut store, scores, troubles) = launch(&mut disk);
            assert!(scores == [3; 3] || count > 1 && troubles.contains(&Trouble::Unreadable));
            let mut safe = 3;
            for score in 4..30 {
                let written = save(&mut store, &mut disk, score).is_ok();
                let now = found(&disk.files).0[0];
                let expected = if store.is_waiting_to_read() { safe } else { score };
                assert!(now == expected || !written && now >= safe, "{first}+{count}: {now}");
                safe = now;
            }
            assert!(holds(&disk.files, b"damaged"));
            if store.is_waiting_to_read() {
                assert!(start.0.iter().all(|(name, file)| disk.files.0[name] == *file));
            } else {
                assert_eq!(found(&disk.files), whole(29));
            }
        }
    }
}

#[test]
fn a_save_that_seemed_missing_at_launch_is_left_as_it_is_when_it_comes_back() {
    let (mut store, ..) = launch(&mut Files::default());
    let mut files = saved_up_to(6);
    save(&mut store, &mut files, 1).unwrap();
    assert!(store.is_waiting_to_read());
    assert_eq!(found(&files), whole(6));
}

#[test]
fn launching_again_and_again_on_a_full_disk_leaves_no_more_files() {
    for (saves, torn_at) in [(0, 0), (0, 30), (1, 0), (4, 0), (4, 30)] {
        let mut disk = Disk { is_full: true, torn_at, ..Disk::holding(saved_up_to(saves)) };
        for _ in 0..5 {
            let (mut store, scores, _) = launch(&mut disk);
            assert!(saves == 0 || scores == [saves; 3]);
            assert_eq!(save(&mut store, &mut disk, 9), Err(Trouble::Unwritten));
        }
        assert!(disk.files.0.keys().all(|name| COPIES.contains(&&**name)));
        assert!(torn_at > 0 || found(&disk.files) == whole(saves));
    }
}
