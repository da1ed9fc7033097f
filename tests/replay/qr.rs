//! The QR codes, against another encoder and an independent reader.

use crate::{played_by, verify};
use kingfall::Frame;
use kingfall::chess::Variant;
use kingfall::share::QrCode;
use kingfall_chess_bots::Bot;
use kingfall_script::{Player, assert_picture};
use qrcodegen_no_heap::{self as peer, Mask, QrCodeEcc, QrSegment, Version};
use std::collections::BTreeSet;

#[test]
fn every_size_matches_another_encoder_module_for_module() {
    let mut sizes = BTreeSet::new();
    for link in ["", "https://example.org/kingfall/#code="] {
        let most = QrCode::room(link.len());
        for length in (1..most).step_by(23).chain([most - 1, most]) {
            let text: String = "KINGFALL-R1.2.3-0Z9".chars().cycle().take(length).collect();
            let (mut ours, mut dark) = (QrCode::new(), BTreeSet::new());
            ours.start(&[link], length, &mut text.bytes());
            while !ours.is_done() {
                ours.step(&mut |x, y| _ = dark.insert((x, y)));
            }

            let version = Version::new((ours.size() as u8 - 17) / 4);
            let (mut letters, mut out, mut spare) = ([0; 1000], [0; 1000], [0; 1000]);
            let segments = [
                QrSegment::make_bytes(link.as_bytes()),
                QrSegment::make_alphanumeric(&text, &mut letters),
            ];
            let segments = &segments[usize::from(link.is_empty())..];
            let (count, level, _) = peer::QrCode::encode_segments_to_codewords(
                segments,
                &mut out,
                QrCodeEcc::Low,
                version,
                version,
                false,
            )
            .unwrap();
            let theirs = peer::QrCode::encode_codewords(
                &mut out,
                count,
                &mut spare,
                level,
                version,
                Some(Mask::new(0)),
            );
            let all = (0..ours.size()).flat_map(|x| (0..ours.size()).map(move |y| (x, y)));
            let wrong: Vec<_> =
                all.filter(|&(x, y)| theirs.get_module(x, y) != dark.contains(&(x, y))).collect();
            assert_eq!(wrong, [], "{length} letters after {link:?}");
            sizes.insert(ours.size());
        }
    }
    assert_eq!(Vec::from_iter(sizes), [25, 33, 41, 53, 61, 69]);
}

/// What a reader finds on the screen.
pub fn scan(frame: &Frame) -> String {
    let level = |x, y| if frame.is_white(x, y) { 255 } else { 0 };
    let mut picture =
        rqrr::PreparedImage::prepare_from_greyscale(kingfall::WIDTH, kingfall::HEIGHT, level);
    let grids = picture.detect_grids();
    assert_eq!(grids.len(), 1);
    grids[0].decode().unwrap().1
}

/// Scans each part on the page that is showing, until the first comes round again.
pub fn scan_all(player: &mut Player) -> Vec<String> {
    let mut parts = Vec::new();
    loop {
        assert!(player.wait(30).game().screens().replay.shows_a_qr_code());
        let part = scan(player.frame());
        if parts.first() == Some(&part) {
            return parts;
        }
        parts.push(part);
        player.play("tap a");
    }
}

#[test]
fn a_run_is_read_back_from_the_screen_in_as_many_parts_as_it_needs() {
    let runs = [
        (Bot::Random, Variant::Chess),
        (Bot::Careful, Variant::Chess),
        (Bot::Careful, Variant::Siege),
    ];
    let counts = runs.map(|(bot, variant)| {
        let (text, mut player) = (played_by(bot, variant, 4), Player::new(0));
        player.console_mut().game_mut().open_code(&text).unwrap();
        player.play("wait 9\ntap b\nselect \"QR code\"\ntap a\nexpect replay/code");
        let parts = scan_all(&mut player);
        assert_eq!(verify(&parts.join("\n")).unwrap(), verify(&text).unwrap());
        if variant == Variant::Siege {
            assert_picture("replay/code", player.frame());
        }
        // The System Menu has the page drawn again.
        assert_eq!(scan(player.play("menu\nwait 30").frame()), parts[0]);
        parts.len()
    });
    assert!(counts[0] == 1 && counts[2] > 1, "{counts:?}");
}
