//! Stands in for Playdate OS: its tables of functions, and what those that the game uses do.

use crate::emulator::{ARGUMENTS, Emulator, fault, map, register};
use crate::firmware::Callback;
use anyhow::{Result, bail, ensure};
use crankwork_app::{HEIGHT, Input, WIDTH};
use unicorn_engine::{Prot, RegisterARM};

/// The `PlaydateAPI`. Each table that it points to follows it.
pub const API: u32 = 0x0800_0000;
/// A call into the game ends when it returns here.
pub const RETURN: u32 = STUBS + TABLES.len() as u32 * SLOTS * 2;
pub const FRAME: u32 = 0x2001_0000;
/// The audio task's buffer, in fast memory.
pub const SAMPLES: u32 = 0x2002_0000;
pub const ROW_BYTES: usize = 52;

/// Each slot of each table points to a `bx lr` of its own, so its address says which was called.
const STUBS: u32 = 0x0801_0000;
const SLOTS: u32 = 128;
const TABLES: [&str; 9] =
    ["system", "file", "graphics", "sprite", "display", "sound", "lua", "json", "scoreboards"];
/// `listfiles` calls back into the game, which a stub cannot. So it is a routine at this address,
/// which has its stub put the names at `LISTING` and then hands each to the callback.
const LISTER: u32 = 0x0802_0000;
const LISTING: u32 = 0x2003_0000;
const NAME_BYTES: usize = 64;
/// The stub's address follows the code.
const LISTER_CODE: [u16; 18] = [
    0xB570, //       push {r4-r6, lr}
    0x460D, //       mov  r5, r1
    0x4616, //       mov  r6, r2
    0x4B07, //       ldr  r3, stub
    0x4798, //       blx  r3
    0x4604, //       mov  r4, r0
    0xB138, //       cbz  r0, fail
    0x7820, // next: ldrb r0, [r4]
    0xB120, //       cbz  r0, done
    0x4620, //       mov  r0, r4
    0x4631, //       mov  r1, r6
    0x47A8, //       blx  r5
    0x3440, //       adds r4, #64
    0xE7F8, //       b    next
    0xBD70, // done: pop  {r4-r6, pc}
    0x3801, // fail: subs r0, #1
    0xBD70, //       pop  {r4-r6, pc}
    0xBF00, //       nop
];
/// Not zero, so that a game that forgets it shows the wrong day.
const TIMEZONE_SECONDS: i32 = -5 * 3_600;
/// What memory and the display hold when the game has no right to expect anything.
pub const JUNK: u8 = 0x6D;

/// Lays out the tables, the stubs and the frame buffer.
pub fn install(emulator: &mut Emulator) -> Result<()> {
    let slots = TABLES.len() as u32 * SLOTS;
    let tables = (1..=SLOTS).map(|table| API + table * SLOTS * 4);
    let stubs = (0..slots).map(|slot| (STUBS + slot * 2) | 1);
    let list_files = (STUBS + (SLOTS + LIST_FILES) * 2) | 1;
    let stubs = stubs.map(|stub| if stub == list_files { LISTER | 1 } else { stub });
    let api: Vec<_> = tables.chain(stubs).flat_map(u32::to_le_bytes).collect();
    map(emulator, API, api.len() as u32, Prot::READ, &api)?;
    let code = [0x70, 0x47].repeat(slots as usize + 1);
    map(emulator, STUBS, code.len() as u32, Prot::READ | Prot::EXEC, &code)?;
    let code = LISTER_CODE.iter().flat_map(|half| half.to_le_bytes());
    let code: Vec<_> = code.chain(list_files.to_le_bytes()).collect();
    map(emulator, LISTER, code.len() as u32, Prot::READ | Prot::EXEC, &code)?;
    map(emulator, LISTING, 1 << 16, Prot::READ, &[])?;
    map(emulator, SAMPLES, 4_096, Prot::READ | Prot::WRITE, &[])?;
    let frame = [JUNK; ROW_BYTES * HEIGHT];
    map(emulator, FRAME, frame.len() as u32, Prot::READ | Prot::WRITE, &frame)
}

/// Does the work of the stub at `address`. The system's own time is not modelled.
pub fn serve(emulator: &mut Emulator, address: u32) -> Result<()> {
    let slot = address.wrapping_sub(STUBS) / 2;
    let Some(&table) = TABLES.get((slot / SLOTS) as usize) else { return Ok(()) };
    let [a, b, c, d] = ARGUMENTS.map(|name| register(emulator, name));
    let firmware = &mut emulator.get_data_mut().firmware;
    let result = match (table, slot % SLOTS) {
        ("system", REALLOC) => reallocate(emulator, a, b)?,
        ("system", ERROR) => {
            let mut message = string(emulator, a)?;
            if message.contains("%s") {
                message = message.replace("%s", &string(emulator, b)?);
            }
            let message = message.replace("%d", &c.to_string());
            bail!("{}", emulator.get_data_mut().firmware.error.insert(message))
        }
        ("system", GET_CURRENT_TIME_MILLISECONDS) => firmware.milliseconds,
        ("system", GET_SECONDS_SINCE_EPOCH) => {
            firmware.system.seconds.wrapping_add_signed(-TIMEZONE_SECONDS)
        }
        ("system", GET_TIMEZONE_OFFSET) => TIMEZONE_SECONDS as u32,
        ("system", GET_REDUCE_FLASHING) => firmware.system.reduce_flashing.into(),
        ("system", IS_CRANK_DOCKED) => firmware.input.docked.into(),
        ("system", SET_UPDATE_CALLBACK) => {
            firmware.update = Some(Callback { function: a, context: b });
            0
        }
        ("system", GET_BUTTON_STATE) => {
            let Input { held, pressed, .. } = firmware.input;
            write(emulator, a, &[held.bits()])?;
            write(emulator, b, &[pressed.bits()])?;
            0
        }
        ("system", GET_CRANK_CHANGE) => {
            let degrees = std::mem::take(&mut firmware.input.crank) as f32 / 100.0;
            emulator.reg_write(RegisterARM::S0, degrees.to_bits().into()).map_err(fault)?;
            0
        }
        // No time passes, so that the Timing option shows nothing, as on the host.
        ("system", RESET_ELAPSED_TIME | GET_ELAPSED_TIME) => {
            emulator.reg_write(RegisterARM::S0, 0).map_err(fault)?;
            0
        }
        ("system", ADD_MENU_ITEM) => {
            let entry = (string(emulator, a)?, Callback { function: b, context: c });
            let menu = &mut emulator.get_data_mut().firmware.menu;
            ensure!(menu.len() < 3, "the game added a fourth entry to the System Menu");
            menu.push(entry);
            API
        }
        ("system", REMOVE_ALL_MENU_ITEMS) => {
            firmware.menu.clear();
            0
        }
        ("system", SET_MENU_IMAGE) => {
            firmware.menu_picture = Some(a);
            0
        }
        ("graphics", NEW_BITMAP) => {
            ensure!([a, b] == [WIDTH as u32, HEIGHT as u32], "a bitmap is {a} by {b}");
            reallocate(emulator, 0, (ROW_BYTES * HEIGHT) as u32)?
        }
        ("graphics", GET_BITMAP_DATA) => {
            // The fifth and sixth arguments are on the stack.
            let stack = register(emulator, RegisterARM::SP);
            let rest = emulator.mem_read_as_vec(stack.into(), 8).map_err(fault)?;
            let [mask, data] = [0, 1].map(|at| u32::from_le_bytes(rest.as_chunks().0[at]));
            let answers = [WIDTH as u32, HEIGHT as u32, ROW_BYTES as u32, 0, a];
            for (place, answer) in [b, c, d, mask, data].into_iter().zip(answers) {
                write(emulator, place, &answer.to_le_bytes())?;
            }
            0
        }
        ("file", LIST_FILES) => list_files(emulator)?,
        ("file", slot) => serve_file(emulator, slot, [a, b, c])?,
        ("graphics", GET_FRAME) => FRAME + firmware.frame_offset,
        ("graphics", MARK_UPDATED_ROWS) => {
            ensure!(a <= b && b < HEIGHT as u32, "the game marked rows {a} to {b}");
            firmware.marked_rows.push(a as usize..b as usize + 1);
            0
        }
        ("display", SET_REFRESH_RATE) => {
            let rate = f32::from_bits(register(emulator, RegisterARM::S0));
            emulator.get_data_mut().firmware.refresh_rate = rate;
            0
        }
        ("sound", ADD_SOURCE) => {
            firmware.sound_source = Some(Callback { function: a, context: b });
            API
        }
        (_, slot) => bail!("the game called function {slot} of `{table}`, which has no stub"),
    };
    emulator.reg_write(RegisterARM::R0, result.into()).map_err(fault)
}

// Each function's position in its table.
const REALLOC: u32 = 0;
const ERROR: u32 = 3;
const GET_CURRENT_TIME_MILLISECONDS: u32 = 5;
const GET_SECONDS_SINCE_EPOCH: u32 = 6;
const SET_UPDATE_CALLBACK: u32 = 8;
const GET_BUTTON_STATE: u32 = 9;
const GET_CRANK_CHANGE: u32 = 12;
const IS_CRANK_DOCKED: u32 = 14;
const SET_MENU_IMAGE: u32 = 18;
const ADD_MENU_ITEM: u32 = 19;
const REMOVE_ALL_MENU_ITEMS: u32 = 22;
const GET_REDUCE_FLASHING: u32 = 30;
const GET_ELAPSED_TIME: u32 = 31;
const RESET_ELAPSED_TIME: u32 = 32;
const GET_TIMEZONE_OFFSET: u32 = 35;
const LIST_FILES: u32 = 1;
const STAT: u32 = 2;
const MKDIR: u32 = 3;
const RENAME: u32 = 5;
const OPEN: u32 = 6;
const CLOSE: u32 = 7;
const READ: u32 = 8;
const WRITE: u32 = 9;
const NEW_BITMAP: u32 = 23;
const GET_BITMAP_DATA: u32 = 28;
const GET_FRAME: u32 = 41;
const MARK_UPDATED_ROWS: u32 = 45;
const SET_REFRESH_RATE: u32 = 2;
const ADD_SOURCE: u32 = 14;

/// What a file call returns for an error.
const FAILED: u32 = -1_i32 as u32;

/// Lays out the folder's names for [`LISTER`], and returns where they are, or 0 for an error.
fn list_files(emulator: &mut Emulator) -> Result<u32> {
    let Some(names) = emulator.get_data_mut().firmware.disk.list() else { return Ok(0) };
    let mut listing = Vec::new();
    for name in names {
        ensure!(name.len() < NAME_BYTES, "the name `{name}` is too long for the rig");
        listing.extend(name.bytes().chain(std::iter::repeat(0)).take(NAME_BYTES));
    }
    listing.push(0);
    write(emulator, LISTING, &listing).map(|()| LISTING)
}

fn serve_file(emulator: &mut Emulator, slot: u32, [a, b, c]: [u32; 3]) -> Result<u32> {
    let status = |done: Option<()>| done.map_or(FAILED, |()| 0);
    let mut disk = std::mem::take(&mut emulator.get_data_mut().firmware.disk);
    let result = match slot {
        STAT => status(disk.stat(&string(emulator, a)?)),
        MKDIR => status(disk.make_folder(string(emulator, a)?)),
        RENAME => status(disk.rename(&string(emulator, a)?, string(emulator, b)?)),
        OPEN => disk.open(string(emulator, a)?, b).map_or(0, |()| API),
        CLOSE => status(disk.close()),
        READ => match disk.read(c as usize) {
            Some(bytes) => write(emulator, b, &bytes).map(|()| bytes.len() as u32)?,
            None => FAILED,
        },
        WRITE => {
            let bytes = emulator.mem_read_as_vec(b.into(), c as usize).map_err(fault)?;
            disk.write(&bytes).map_or(FAILED, |taken| taken as u32)
        }
        _ => bail!("the game called function {slot} of `file`, which has no stub"),
    };
    emulator.get_data_mut().firmware.disk = disk;
    Ok(result)
}

fn reallocate(emulator: &mut Emulator, old: u32, bytes: u32) -> Result<u32> {
    if bytes == 0 {
        return Ok(0);
    }
    let firmware = &mut emulator.get_data_mut().firmware;
    let new = firmware.heap.start.next_multiple_of(8);
    ensure!(bytes <= firmware.heap.end - new, "the heap is full");
    firmware.heap.start = new + bytes;
    firmware.allocations += 1;
    let content = match old {
        0 => vec![JUNK; bytes as usize],
        _ => emulator.mem_read_as_vec(old.into(), bytes as usize).map_err(fault)?,
    };
    write(emulator, new, &content)?;
    Ok(new)
}

fn write(emulator: &mut Emulator, address: u32, bytes: &[u8]) -> Result<()> {
    emulator.mem_write(address.into(), bytes).map_err(fault)
}

fn string(emulator: &Emulator, address: u32) -> Result<String> {
    let bytes = emulator.mem_read_as_vec(address.into(), 256).map_err(fault)?;
    Ok(std::ffi::CStr::from_bytes_until_nul(&bytes)?.to_string_lossy().into_owned())
}
