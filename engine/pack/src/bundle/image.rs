//! The program as the Playdate loads it: `pdex.bin`.

use super::{compress, thumb};
use anyhow::{Result, bail, ensure};
use md5::{Digest, Md5};
use object::read::elf::{ElfFile32, ElfSection32};
use object::{
    LittleEndian, Object, ObjectSection, ObjectSegment, ObjectSymbol, RelocationFlags, SectionKind,
    elf,
};
use std::fmt;

type Elf<'a> = ElfFile32<'a, LittleEndian>;
type Section<'a, 'b> = ElfSection32<'a, 'b, LittleEndian>;

/// One segment, and the places in it that hold addresses.
pub struct Image {
    base: u32,
    segment: Vec<u8>,
    memory_size: u32,
    entry: u32,
    relocations: Vec<u32>,
}

impl Image {
    /// Reads a linked program, refusing one that the loader cannot place or Rev A cannot run.
    pub fn from_elf(bytes: &[u8]) -> Result<Self> {
        let elf = Elf::parse(bytes)?;
        ensure!(
            elf.section_by_name(".got").is_none_or(|got| got.size() == 0),
            "it has a global offset table, which the loader does not relocate"
        );
        let [segment] = &elf.segments().collect::<Vec<_>>()[..] else {
            bail!("it does not have exactly one segment");
        };
        let base = segment.address() as u32;
        ensure!(elf.entry() % 2 == 1, "it has no `eventHandler` in Thumb code");
        let mut relocations = Vec::new();
        for section in elf.sections() {
            if section.elf_section_header().sh_flags.get(LittleEndian) & elf::SHF_ALLOC != 0 {
                relocations.extend(addresses_in(&section)?.iter().map(|address| address - base));
            }
            if section.kind() == SectionKind::Text {
                refuse_doubles(&elf, &section)?;
            }
        }
        relocations.sort_unstable();
        Ok(Self {
            base,
            segment: segment.data()?.to_vec(),
            memory_size: segment.size() as u32,
            entry: elf.entry() as u32 - base,
            relocations,
        })
    }

    /// Checks that relocating this image gives exactly the same program linked elsewhere.
    pub fn check_against(&self, moved: &Self) -> Result<()> {
        let mut loaded = self.segment.clone();
        for &offset in &self.relocations {
            let word = &mut loaded[offset as usize..][..4];
            let address = u32::from_le_bytes(word.try_into()?).wrapping_add(moved.base - self.base);
            word.copy_from_slice(&address.to_le_bytes());
        }
        ensure!(loaded.len() == moved.segment.len(), "the program's size depends on its address");
        match loaded.iter().zip(&moved.segment).position(|(ours, theirs)| ours != theirs) {
            Some(offset) => bail!("the relocation table is wrong at {offset:#x}"),
            None => Ok(()),
        }
    }

    /// The content of `pdex.bin`.
    pub fn pack(&self) -> Vec<u8> {
        let mut body = self.segment.clone();
        body.extend(self.relocations.iter().flat_map(|offset| offset.to_le_bytes()));
        let sizes = [
            self.segment.len() as u32,
            self.memory_size,
            self.entry,
            self.relocations.len() as u32,
        ];
        let mut file = b"Playdate PDX\0\0\0\0".to_vec();
        file.extend(Md5::digest(&self.segment));
        file.extend(sizes.map(u32::to_le_bytes).as_flattened());
        file.extend(compress(&body));
        file
    }
}

impl fmt::Display for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (loaded, memory) = (self.segment.len().div_ceil(1024), self.memory_size.div_ceil(1024));
        write!(
            f,
            "{loaded} KB loaded, {memory} KB in memory, {} relocations",
            self.relocations.len()
        )
    }
}

/// Where a section holds addresses that the loader must adjust.
fn addresses_in(section: &Section) -> Result<Vec<u32>> {
    let mut addresses = Vec::new();
    for (address, relocation) in section.relocations() {
        let RelocationFlags::Elf { r_type } = relocation.flags() else { continue };
        match r_type {
            elf::R_ARM_ABS32 | elf::R_ARM_TARGET1 => {
                ensure!(address % 4 == 0, "the address stored at {address:#x} is not aligned");
                addresses.push(address as u32);
            }
            // Relative to the program counter, and so right at any base.
            elf::R_ARM_NONE
            | elf::R_ARM_REL32
            | elf::R_ARM_PREL31
            | elf::R_ARM_THM_PC22
            | elf::R_ARM_THM_JUMP24
            | elf::R_ARM_THM_JUMP19
            | elf::R_ARM_THM_PC11
            | elf::R_ARM_THM_PC9 => {}
            _ => bail!("the loader cannot apply the relocation of type {r_type} at {address:#x}"),
        }
    }
    Ok(addresses)
}

/// The symbols `$t` and `$d` mark where code and data begin, so that data is not taken for code.
fn refuse_doubles(elf: &Elf, section: &Section) -> Result<()> {
    let mut marks: Vec<_> = elf
        .symbols()
        .filter(|symbol| symbol.section_index() == Some(section.index()))
        .filter_map(|symbol| match symbol.name().ok()?.split('.').next()? {
            "$t" => Some((symbol.address(), true)),
            "$d" => Some((symbol.address(), false)),
            _ => None,
        })
        .collect();
    // Read-only data follows the last function, and need not be marked.
    let functions = elf.symbols().filter(|symbol| symbol.kind() == object::SymbolKind::Text);
    let ends = functions.filter(|it| it.size() > 0).map(|it| (it.address() & !1) + it.size());
    marks.extend(ends.map(|end| (end, false)));
    marks.push((section.address() + section.size(), false));
    marks.sort_unstable();
    for pair in marks.windows(2) {
        let [(start, true), (end, _)] = *pair else { continue };
        let code = section.data_range(start, end - start)?.unwrap_or_default();
        if let Some(offset) = thumb::find_double_precision(code) {
            bail!("it has a double-precision instruction at {:#x}", start + offset as u64);
        }
    }
    Ok(())
}
