//! The two copies, under power cuts, damage and failing calls.

use kingfall::save::{
    COPIES, Impossible, MAX_BYTES, Progress, Reader, Roll, Store, Trouble, VERSION, Writer,
    checksum, require,
};
use kingfall::{Storage, StorageError};
use kingfall_script::Files;

/// A score and its double, so that a state can be impossible.
#[derive(Default)]
struct Score(u32, u32);

impl Progress for Score {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&(self.0, self.1, [self.0; 12]))
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        reader.fill(&mut self.0)?;
        reader.fill(&mut self.1)?;
        reader.fill(&mut [0_u32; 12])?;
        require(self.1 == 2 * self.0)
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}

fn save(store: &mut Store, storage: &mut dyn Storage, score: u32) -> Result<(), StorageError> {
    store.save(storage, &Score(score, 2 * score))
}

fn launch(storage: &mut dyn Storage) -> (Store, u32, Option<Trouble>) {
    let (mut store, mut score) = (Store::new(), Score::default());
    let trouble = store.load(storage, &mut score);
    (store, score.0, trouble)
}

/// What the next launch would find.
fn found(files: &Files) -> (u32, Option<Trouble>) {
    let (_, score, trouble) = launch(&mut files.clone());
    (score, trouble)
}

/// The disk after the scores from 1 up to `last` have been saved.
fn saved_up_to(last: u32) -> Files {
    let (mut store, mut files) = (Store::new(), Files::default());
    (1..=last).for_each(|score| save(&mut store, &mut files, score).unwrap());
    files
}

/// Gives an edited file the checksum that it would need.
pub fn reseal(bytes: &mut [u8]) {
    let (body, sum) = bytes.split_last_chunk_mut().unwrap();
    *sum = checksum(body).to_le_bytes();
}

fn holds(files: &Files, bytes: &[u8]) -> bool {
    files.0.values().any(|file| file == bytes)
}

/// A disk on which some calls fail. A write that fails leaves its first `torn_at` bytes.
struct Faulty {
    files: Files,
    calls: u32,
    failing: std::ops::Range<u32>,
    torn_at: usize,
}

impl Faulty {
    fn call(&mut self) -> Result<(), StorageError> {
        self.calls += 1;
        if self.failing.contains(&(self.calls - 1)) { Err(StorageError) } else { Ok(()) }
    }
}

impl Storage for Faulty {
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        self.call()?;
        self.files.read(name, into)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let outcome = self.call();
        let length = if outcome.is_ok() { bytes.len() } else { self.torn_at.min(bytes.len()) };
        self.files.write(name, &bytes[..length]).and(outcome)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.call()?;
        self.files.rename(from, to)
    }
}

#[test]
fn the_copies_take_turns_and_the_newer_is_loaded() {
    assert_eq!(found(&Files::default()), (0, None));
    for last in 1..=5 {
        assert_eq!(found(&saved_up_to(last)), (last, None));
    }
    assert!(saved_up_to(5).0.keys().eq(COPIES));
}

#[test]
fn the_counter_may_wrap() {
    let mut files = saved_up_to(1);
    let file = files.0.get_mut(COPIES[0]).unwrap();
    let counter = file.len() - 8;
    file[counter..].fill(0xFF);
    reseal(file);
    let (mut store, ..) = launch(&mut files);
    save(&mut store, &mut files, 2).unwrap();
    assert_eq!(found(&files), (2, None));
}

#[test]
fn nothing_is_written_when_nothing_has_changed() {
    let mut files = saved_up_to(3);
    let (mut store, ..) = launch(&mut files);
    save(&mut store, &mut files, 3).unwrap();
    assert_eq!(files, saved_up_to(3));
}

#[test]
fn a_power_cut_at_any_byte_leaves_the_save_before() {
    for before in [2, 3] {
        let (old, new) = (saved_up_to(before), saved_up_to(before + 1));
        let name = COPIES[before as usize % 2];
        for cut in 0..new.0[name].len() {
            // The file may have been emptied first, or written over in place.
            for rest in [&[][..], &old.0[name][cut..]] {
                let mut files = old.clone();
                files.0.insert(name.into(), [&new.0[name][..cut], rest].concat());
                let (mut store, score, _) = launch(&mut files);
                assert_eq!(score, before, "cut at {cut}");
                save(&mut store, &mut files, 9).unwrap();
                assert_eq!(found(&files), (9, None));
            }
        }
    }
}

#[test]
fn any_flipped_bit_or_lost_ending_falls_back_and_keeps_the_file() {
    let good = saved_up_to(4);
    for (name, other) in COPIES.into_iter().zip([4, 3]) {
        let file = &good.0[name];
        let flipped = (0..8 * file.len()).map(|bit| {
            let mut bytes = file.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for damaged in flipped.chain((0..file.len()).map(|length| file[..length].to_vec())) {
            let mut files = good.clone();
            files.0.insert(name.into(), damaged.clone());
            let (mut store, score, trouble) = launch(&mut files);
            assert_eq!((score, trouble), (other, Some(Trouble::FellBack)));
            (7..10).for_each(|score| save(&mut store, &mut files, score).unwrap());
            assert_eq!((&files.0["kept-001.bin"], found(&files)), (&damaged, (9, None)));
        }
    }
}

#[test]
fn an_impossible_state_is_refused_though_its_checksum_is_right() {
    let mut files = saved_up_to(2);
    for (name, expected) in
        [(COPIES[1], (1, Trouble::FellBack)), (COPIES[0], (0, Trouble::Damaged))]
    {
        let file = files.0.get_mut(name).unwrap();
        file[10] = 77;
        reseal(file);
        assert_eq!(found(&files), (expected.0, Some(expected.1)));
    }
}

#[test]
fn a_newer_versions_saves_are_kept_aside_whatever_their_size() {
    for padding in [0, MAX_BYTES] {
        let mut files = saved_up_to(2);
        for file in files.0.values_mut() {
            file[8] += 1;
            file.resize(file.len() + padding, 0);
            reseal(file);
        }
        files.0.insert("kept-001.bin".into(), b"from an earlier mishap".into());
        let before = files.clone();
        let (mut store, score, trouble) = launch(&mut files);
        assert_eq!((score, trouble), (0, Some(Trouble::Newer)));
        (7..10).for_each(|score| save(&mut store, &mut files, score).unwrap());
        assert!(before.0.values().all(|file| holds(&files, file)));
        assert_eq!(found(&files), (9, None));
    }
}

#[test]
fn no_run_of_failing_calls_loses_anything() {
    let mut start = saved_up_to(3);
    start.0.insert(COPIES[1].into(), b"unreadable".into());
    for (first, count) in (0..16).flat_map(|first| [1, 2, 3, 8].map(|count| (first, count))) {
        for torn_at in [0, 11, usize::MAX] {
            let mut disk =
                Faulty { files: start.clone(), calls: 0, failing: first..first + count, torn_at };
            let (mut store, score, _) = launch(&mut disk);
            assert!(score == 3 || count > 1, "one failed call lost the save");
            let mut safe = score;
            for score in 4..30 {
                let written = save(&mut store, &mut disk, score).is_ok();
                let now = found(&disk.files).0;
                assert!(now == score || !written && now >= safe, "{first}+{count}: {now}");
                safe = if written { score } else { safe };
            }
            assert_eq!(found(&disk.files), (29, None));
            assert!(holds(&disk.files, b"unreadable"));
            assert!(
                score == 3 || holds(&disk.files, &start.0[COPIES[0]]),
                "an unread save is gone"
            );
        }
    }
}

#[test]
fn a_save_that_was_missing_at_launch_is_not_overwritten_when_it_comes_back() {
    let (mut store, ..) = launch(&mut Files::default());
    let mut files = saved_up_to(6);
    save(&mut store, &mut files, 1).unwrap();
    assert!(saved_up_to(6).0.values().all(|file| holds(&files, file)));
    assert_eq!(found(&files), (1, None));
}

/// A best score for each of `N` drills.
struct Bests<const N: usize>(Roll<u8, N>);

impl<const N: usize> Progress for Bests<N> {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&self.0)
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        require(reader.version() == VERSION).and(reader.fill(&mut self.0))
    }

    fn forget(&mut self) {
        self.0.fill(0);
    }
}

#[test]
fn a_list_may_grow_between_versions_but_not_shrink() {
    let mut files = Files::default();
    Box::<Store>::default().save(&mut files, &Bests(Roll([4, 5]))).unwrap();
    let (mut longer, mut shorter) = (Bests(Roll([0; 3])), Bests(Roll([0; 1])));
    assert_eq!(Box::<Store>::default().load(&mut files, &mut longer), None);
    assert_eq!(*longer.0, [4, 5, 0]);
    assert_eq!(Box::<Store>::default().load(&mut files, &mut shorter), Some(Trouble::Damaged));
}
