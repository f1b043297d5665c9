//! RenLib's libraries: a header of 20 bytes, then a tree of moves on 15×15, each before its children.
//!
//! A node is a point and a byte of flags, then perhaps two more bytes of flags, a comment and a label.
//! The point's high half is its row from 0 at the top, and its low half its column from 1.

use encoding_rs::Encoding;

use super::error::{Damage, RecordError};
use super::{decoding::Decoded, note::Detail, opened::Record};
use crate::size::Size;
use crate::{game::MovesError, game::draft::MAX_STEPS, game::tree::ROOT, opening::Step};

pub(super) const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;

/// A later node is this one's sibling.
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
/// Either of its two kinds of comment follows.
const HAS_COMMENT: u8 = 0x28;
/// The node is a label on the board, and no move.
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the second byte of the extension.
const HAS_LABEL: u8 = 0x01;

pub(super) fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<Record, RecordError> {
    let mut record = Record::on_board(Size::FIVE_IN_A_ROW, [""; 2]);
    let rules = record.terms.rules.renju(true);
    (record.terms.rules, record.is_library) = (rules, true);
    let mut rest = bytes.get(HEADER_BYTES..).ok_or(Damage::CutShort)?;
    // Where the next node goes. A pass is added only once a move follows it.
    let (mut node, mut has_passed) = (ROOT, false);
    let (mut forks, mut is_first, mut garbled) = (Vec::new(), true, None);
    while let Some([point, flags]) = pair(&mut rest) {
        let [_, more_flags] = match flags & HAS_EXTENSION {
            0 => [0, 0],
            _ => pair(&mut rest).ok_or(Damage::CutShort)?,
        };
        if flags & HAS_SIBLING != 0 {
            forks.push((node, has_passed));
        }
        if forks.len() > MAX_STEPS {
            return Err(MovesError::TooMany.into());
        }
        match point {
            _ if flags & IS_NO_MOVE != 0 => {}
            // As the first node it is the empty board, and anywhere else a pass.
            0 => has_passed ^= !is_first,
            _ => {
                let column = usize::from(point & 15).wrapping_sub(1);
                let cell = rules.cell_from_top(column, usize::from(point >> 4));
                let cell =
                    cell.ok_or_else(|| Damage::Point(format!("{point:#04x}"), rules.size()))?;
                if std::mem::take(&mut has_passed) {
                    node = record.draft.add(node, Step::Pass)?;
                }
                node = record.draft.add(node, Step::Place(cell))?;
            }
        }
        if flags & HAS_COMMENT != 0 {
            let comment = Decoded::new(text(&mut rest)?, encoding);
            garbled = garbled.or(comment.note(&comment.text));
            // A backspace separates the comment's title from the rest.
            let comment = comment.text.replace('\u{8}', "\n");
            record.draft.tree.add_comment(node, &comment);
        }
        if more_flags & HAS_LABEL != 0 {
            text(&mut rest)?;
            record.extras.insert(Detail::Labels);
        }
        if flags & IS_LEAF != 0 {
            (node, has_passed) = forks.pop().unwrap_or((ROOT, false));
        }
        is_first = false;
    }
    record.notes.extend(garbled);
    Ok(record)
}

fn pair(rest: &mut &[u8]) -> Option<[u8; 2]> {
    let (&pair, after) = rest.split_first_chunk()?;
    *rest = after;
    Some(pair)
}

/// Text ends with a zero, and is padded to an even length.
fn text<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], Damage> {
    let length = rest.iter().position(|&byte| byte == 0);
    let (text, after) = rest.split_at(length.ok_or(Damage::CutShort)?);
    *rest = after.get(2 - text.len() % 2..).unwrap_or_default();
    Ok(text)
}
