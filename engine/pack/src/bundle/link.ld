/* The Playdate loads one segment, at an address of its own choosing. */
ENTRY(eventHandler)

PHDRS { image PT_LOAD FLAGS(7); }

SECTIONS {
    . = __link_base;
    .text : {
        /* ORDER */
        *(.text .text.*)
        *(.rodata .rodata.*)
    } :image
    .data : ALIGN(4) { *(.data .data.*) . = ALIGN(4); } :image
    .bss : ALIGN(4) { *(.bss .bss.*) *(COMMON) . = ALIGN(4); } :image
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}
