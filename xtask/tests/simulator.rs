//! Loads the Simulator's library and drives it through a stub of the Playdate's API.

use crankstart_sys::*;
use crankwork_app::{App, Canvas, MENU_PICTURE};
use kingfall::{Buttons, Frame, Input, System, WIDTH};
use kingfall_script::{Console, Files, Speaker, Step};
use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::path::Path;
use std::process::Command;
use std::ptr::{NonNull, null_mut};

const CLOCK: u32 = 800_000_000;
const TIMEZONE: i32 = 3_600;
const ROW_BYTES: usize = 52;

/// What the library has told the stubs, and what they will tell it.
#[derive(Default)]
struct Simulator {
    input: Input,
    frame: Box<Frame>,
    bitmap: Box<Frame>,
    menu_image: Option<Frame>,
    saved: Vec<u8>,
    marked_rows: usize,
    refresh_rate: f32,
    update: PDCallbackFunction,
    sound_source: AudioSourceFunction,
    menu: Vec<(String, PDMenuItemCallbackFunction, *mut c_void)>,
}

thread_local!(static SIMULATOR: RefCell<Simulator> = RefCell::default());

fn simulator<T>(action: impl FnOnce(&mut Simulator) -> T) -> T {
    SIMULATOR.with_borrow_mut(action)
}

/// A C function for one of the API's tables.
macro_rules! stub {
    (fn $parameters:tt $(-> $result:ty)? { $($body:tt)* }) => {{
        unsafe extern "C" fn stub $parameters $(-> $result)? { $($body)* }
        Some(stub)
    }};
}

unsafe extern "C" {
    fn realloc(old: *mut c_void, bytes: usize) -> *mut c_void;
}

fn system_table() -> playdate_sys {
    playdate_sys {
        realloc: Some(realloc),
        getSecondsSinceEpoch: stub!(fn(_: *mut c_uint) -> c_uint { CLOCK }),
        getCurrentTimeMilliseconds: stub!(fn() -> c_uint { 0 }),
        getTimezoneOffset: stub!(fn() -> i32 { TIMEZONE }),
        getReduceFlashing: stub!(fn() -> c_int { 0 }),
        isCrankDocked: stub!(fn() -> c_int { simulator(|it| it.input.docked.into()) }),
        getCrankChange: stub!(fn() -> f32 { simulator(|it| it.input.crank as f32 / 100.0) }),
        getButtonState: stub!(fn(held: *mut PDButtons,
                               pressed: *mut PDButtons,
                               _: *mut PDButtons)
         {
            let input = simulator(|it| it.input);
            unsafe {
                *held = PDButtons(input.held.bits().into());
                *pressed = PDButtons(input.pressed.bits().into());
            }
        }),
        setUpdateCallback: stub!(fn(update: PDCallbackFunction, _: *mut c_void) {
            simulator(|it| it.update = update)
        }),
        resetElapsedTime: stub!(fn() {}),
        getElapsedTime: stub!(fn() -> f32 { 0.0 }),
        setMenuImage: stub!(fn(_: *mut LCDBitmap, _: c_int) {
            simulator(|it| it.menu_image = Some((*it.bitmap).clone()))
        }),
        removeAllMenuItems: stub!(fn() { simulator(|it| it.menu.clear()) }),
        addMenuItem: stub!(fn(title: *const c_char,
                            call: PDMenuItemCallbackFunction,
                            data: *mut c_void)
         -> *mut PDMenuItem {
            let title = unsafe { CStr::from_ptr(title) }.to_string_lossy().into_owned();
            simulator(|it| it.menu.push((title, call, data)));
            NonNull::dangling().as_ptr()
        }),
        ..Default::default()
    }
}

/// An empty folder that remembers only the last file written.
fn file_table() -> playdate_file {
    type Listener = Option<unsafe extern "C" fn(*const c_char, *mut c_void)>;
    playdate_file {
        listfiles: stub!(fn(_: *const c_char, _: Listener, _: *mut c_void, _: c_int) -> c_int { 0 }),
        stat: stub!(fn(_: *const c_char, _: *mut FileStat) -> c_int { -1 }),
        open: stub!(fn(path: *const c_char, mode: FileOptions) -> *mut SDFile {
            if mode != FileOptions::kFileWrite || unsafe { *path } as u8 == b'/' {
                return null_mut();
            }
            simulator(|it| it.saved.clear());
            NonNull::dangling().as_ptr()
        }),
        read: stub!(fn(_: *mut SDFile, _: *mut c_void, _: c_uint) -> c_int { -1 }),
        write: stub!(fn(_: *mut SDFile, bytes: *const c_void, count: c_uint) -> c_int {
            let bytes = unsafe { std::slice::from_raw_parts(bytes.cast::<u8>(), count as usize) };
            simulator(|it| it.saved.extend(bytes));
            count as c_int
        }),
        close: stub!(fn(_: *mut SDFile) -> c_int { 0 }),
        ..Default::default()
    }
}

fn api() -> *const PlaydateAPI {
    fn keep<T>(table: T) -> *const T {
        Box::into_raw(Box::new(table))
    }
    let graphics = playdate_graphics {
        newBitmap: stub!(fn(_: c_int, _: c_int, _: LCDColor) -> *mut LCDBitmap {
            NonNull::dangling().as_ptr()
        }),
        getBitmapData: stub!(fn(
            _: *mut LCDBitmap,
            _width: *mut c_int,
            _height: *mut c_int,
            row_bytes: *mut c_int,
            _mask: *mut *mut u8,
            data: *mut *mut u8,
        ) {
            unsafe {
                *row_bytes = ROW_BYTES as c_int;
                *data = simulator(|it| (&raw mut *it.bitmap).cast());
            }
        }),
        getFrame: stub!(fn() -> *mut u8 { simulator(|it| (&raw mut *it.frame).cast()) }),
        markUpdatedRows: stub!(fn(first: c_int, last: c_int) {
            simulator(|it| it.marked_rows += (first..=last).count())
        }),
        ..Default::default()
    };
    let display = playdate_display {
        setRefreshRate: stub!(fn(rate: f32) { simulator(|it| it.refresh_rate = rate) }),
        ..Default::default()
    };
    let sound = playdate_sound {
        addSource: stub!(fn(source: AudioSourceFunction, _: *mut c_void, _: c_int) -> *mut SoundSource {
            simulator(|it| it.sound_source = source);
            NonNull::dangling().as_ptr()
        }),
        fileplayer: keep(Default::default()),
        sample: keep(Default::default()),
        sampleplayer: keep(Default::default()),
        ..Default::default()
    };
    keep(PlaydateAPI {
        system: keep(system_table()),
        file: keep(file_table()),
        graphics: keep(graphics),
        display: keep(display),
        sound: keep(sound),
        ..Default::default()
    })
}

/// Plays some frames on both builds, and checks that they agree.
fn play(host: &mut Console, frames: i32) {
    for frame in 0..frames {
        let buttons =
            [Buttons::DOWN, Buttons::UP, Buttons::A, Buttons::RIGHT][frame as usize / 25 % 4];
        let pressed = if frame % 25 == 24 { buttons } else { Buttons::NONE };
        let input = Input { pressed, crank: frame % 7 * 45 - 135, ..Input::default() };
        let update = simulator(|it| {
            (it.input, it.marked_rows) = (input, 0);
            it.update.expect("an update callback")
        });
        let shown = unsafe { update(null_mut()) } != 0;
        host.apply(Step::Frame(input));
        let rows = host.changed().count();
        assert_eq!((shown, simulator(|it| it.marked_rows)), (rows > 0, rows), "frame {frame}");
        let pixels = |frame: &Frame| {
            let bytes: Vec<_> = frame.bytes().collect();
            bytes.chunks(ROW_BYTES).flat_map(|row| row[..WIDTH / 8].to_vec()).collect::<Vec<_>>()
        };
        assert!(simulator(|it| pixels(&it.frame)) == pixels(host.frame()), "frame {frame}");
    }
}

#[test]
fn the_library_plays_as_the_host_build_does() {
    let built = Command::new(env!("CARGO_BIN_EXE_xtask")).args(["sim", "--no-open"]).status();
    assert!(built.unwrap().success());
    let bundle = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/Kingfall.pdx");
    assert!(bundle.join("pdex.bin").is_file());
    let path = bundle.join("pdex").with_extension(std::env::consts::DLL_EXTENSION);
    let library = unsafe { libloading::Library::new(path) }.unwrap();
    type Handler = unsafe extern "C" fn(*const PlaydateAPI, u32, u32) -> c_int;
    let handler = unsafe { library.get::<Handler>(b"eventHandler") }.unwrap();
    if cfg!(target_os = "linux") {
        assert!(unsafe { library.get::<Handler>(b"_getpid") }.is_err(), "crankstart's stubs show");
    }
    let api = api();
    let send = |event: PDSystemEvent| assert_eq!(unsafe { handler(api, event as u32, 0) }, 0);

    let (mut host, system) =
        (Console::new(Files::default()), System::new(CLOCK + TIMEZONE as u32, false));
    send(PDSystemEvent::kEventInit);
    host.apply(Step::Start(system));
    assert_eq!(simulator(|it| it.refresh_rate), 50.0);
    let (mut speaker, mut has_sounded) = (Speaker::default(), false);
    let source = simulator(|it| it.sound_source).expect("a sound source");
    for _ in 0..50 {
        play(&mut host, 1);
        speaker.listen(host.game());
        let mut heard = [0; 1_000];
        has_sounded |= unsafe { source(null_mut(), heard.as_mut_ptr(), null_mut(), 1_000) } == 1;
        assert_eq!(heard[..], speaker.play(1_000));
    }
    assert!(has_sounded, "the title has music");
    play(&mut host, 400);

    let item = host.game().menu()[0];
    let (title, choose, data) = simulator(|it| it.menu[0].clone());
    assert_eq!(title, item.label());
    send(PDSystemEvent::kEventPause);
    let mut picture = host.frame().clone();
    App::draw_menu_picture(host.game(), &mut Canvas::new(&mut picture).clipped(MENU_PICTURE));
    assert!(simulator(|it| it.menu_image.take()) == Some(picture));
    unsafe { choose.unwrap()(data) };
    send(PDSystemEvent::kEventResume);
    host.apply(Step::Menu(Some(item.label()), system));
    play(&mut host, 50);

    for unknown in [10, 11, 200] {
        assert_eq!(unsafe { handler(api, unknown, 0) }, 0);
    }
    send(PDSystemEvent::kEventLock);
    send(PDSystemEvent::kEventUnlock);
    host.apply(Step::Lock);
    host.apply(Step::Unlock(system));
    assert!(simulator(|it| host.storage.0.values().any(|file| *file == it.saved)));
    play(&mut host, 50);
}
