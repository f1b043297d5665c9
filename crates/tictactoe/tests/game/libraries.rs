//! RenLib's libraries.

use parlour_tictactoe::{Damage, Detail, MovesError, Note, RecordError, RecordFile, RuleChoice};

use crate::{opened, record, saved};

const SIBLING: u8 = 0x80;
const LEAF: u8 = 0x40;

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x00", &[0xFF; 10][..], nodes].concat()
}

/// Every line of this depth, where each ply has these many moves in a row of its own.
fn full_tree(width: u8, depth: u8, nodes: &mut Vec<u8>) {
    for column in 1..=width {
        let sibling = if column < width { SIBLING } else { 0 };
        let leaf = if depth == 1 { LEAF } else { 0 };
        nodes.extend([depth * 32 + column, sibling | leaf]);
        if depth > 1 {
            full_tree(width, depth - 1, nodes);
        }
    }
}

#[test]
fn branches_comments_labels_and_passes_are_read() {
    let nodes: &[&[u8]] = &[
        b"\x00\x08All\x00",
        b"\x78\x08Title\x08Text\x00\x00",
        b"\x11\xC3\x00\x01A\x00",
        b"\x69\x80\x00\x00\x67\x40",
        b"\x68\x00\x78\x40",
    ];
    let read = record(library(&nodes.concat()), RuleChoice::default()).unwrap();
    assert_eq!(
        read.game.notation(),
        r"{All},h8,{Title\nText},i9,(h9),pass,g9"
    );
    assert!(read.game.rules().is_renju());
    assert!(matches!(
        read.notes[..],
        [Note::AssumedRules(_), Note::CutLines(1, _)]
    ));
    assert_eq!(read.loss.unwrap().details, [Detail::Labels]);
}

#[test]
fn another_rule_and_an_encoding_may_be_given() {
    let bytes = library(b"\x78\x48\xBA\xDA\x00\x00");
    let exact = RuleChoice {
        exact: true,
        ..RuleChoice::default()
    };
    assert_eq!(
        record(&bytes, exact).unwrap().notes,
        [Note::Garbled("UTF-8")]
    );
    let file = RecordFile::read_as(&bytes, "gbk").unwrap();
    let game = file.open(None, exact).unwrap().game;
    assert_eq!((game.comment(), game.rules().is_exact()), ("黑", true));
}

#[test]
fn a_library_of_100_000_moves_opens_and_can_be_saved() {
    let mut nodes = Vec::new();
    full_tree(10, 5, &mut nodes);
    let game = opened(library(&nodes)).unwrap();
    assert_eq!(game.outline().count(), 111_110);
    assert!(opened(saved(&game)).unwrap() == game);
}

#[test]
fn a_damaged_or_huge_library_is_refused() {
    assert_eq!(
        opened(library(b"\x78\x08Never ends")),
        Err(Damage::CutShort.into())
    );
    assert!(matches!(
        opened(library(b"\xF0\x40")),
        Err(RecordError::Damaged(Damage::Point(..)))
    ));
    let endless = library(&b"\x78\x00".repeat(1_000_001));
    assert_eq!(opened(endless), Err(MovesError::TooMany.into()));
}
