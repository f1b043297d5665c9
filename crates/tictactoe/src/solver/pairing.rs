//! Pairing strategies: two cells for each line, so that taking one is answered with the other.
//!
//! Lines along one row can share a pair, so neighbours with two gaps in common form a *group*.
//! Giving each group two cells of its own is then a bipartite matching. Failing to find one proves
//! nothing, so the greedy grouping costs no soundness.

use super::cells::Cells;

/// Scratch space for matching groups to cells.
#[derive(Default)]
pub(super) struct Pairing<const W: usize> {
    groups: Vec<Group<W>>,
    /// For each cell in `taken`, the group that has it.
    owners: Vec<usize>,
    taken: Cells<W>,
}

#[derive(Clone, Copy)]
struct Group<const W: usize> {
    /// The gaps that all its lines have.
    common: Cells<W>,
    /// The gaps that any of them has.
    span: Cells<W>,
    pair: Cells<W>,
}

impl<const W: usize> Pairing<W> {
    /// The cells of disjoint pairs such that every line holds a pair, if such pairs are found.
    pub(super) fn of_all(&mut self, lines: &[Cells<W>]) -> Option<Cells<W>> {
        let reach = self.group(lines);
        let enough = 2 * self.groups.len() <= reach.len();
        let paired = enough && (0..self.groups.len()).all(|group| self.pair(group, Cells::NONE));
        paired.then_some(self.taken)
    }

    /// The cells of disjoint pairs, none of them `barred`, such that every line that has one of
    /// those cells holds a whole pair. The rest of the game is then played on other cells.
    pub(super) fn of_some(&mut self, lines: &[Cells<W>], mut barred: Cells<W>) -> Cells<W> {
        self.group(lines);
        loop {
            // Dropping a group bars its cells, which may leave others too few.
            let count = self.groups.len();
            self.groups.retain(|group| {
                let possible = (group.common - barred).has_several();
                if !possible {
                    barred |= group.span;
                }
                possible
            });
            if self.groups.len() < count {
                continue;
            }
            self.taken = Cells::NONE;
            for group in &mut self.groups {
                group.pair = Cells::NONE;
            }
            match (0..count).find(|&group| !self.pair(group, barred)) {
                Some(unpaired) => barred |= self.groups[unpaired].span,
                None => return self.taken,
            }
        }
    }

    /// Forms the groups, and returns the cells that could go into their pairs.
    fn group(&mut self, lines: &[Cells<W>]) -> Cells<W> {
        self.groups.clear();
        self.owners.resize(64 * W, 0);
        self.taken = Cells::NONE;
        for &gaps in lines {
            match self.groups.last_mut() {
                Some(group) if (group.common & gaps).has_several() => {
                    group.common &= gaps;
                    group.span |= gaps;
                }
                _ => self.groups.push(Group {
                    common: gaps,
                    span: gaps,
                    pair: Cells::NONE,
                }),
            }
        }
        let commons = self.groups.iter().map(|group| group.common);
        commons.fold(Cells::NONE, |reach, common| reach | common)
    }

    fn pair(&mut self, group: usize, barred: Cells<W>) -> bool {
        (0..2).all(|_| self.claim(group, &mut barred.clone()))
    }

    /// Finds the group one more cell, if need be by moving other groups to other cells.
    fn claim(&mut self, group: usize, seen: &mut Cells<W>) -> bool {
        let Group { common, pair, .. } = self.groups[group];
        let wanted = common - pair - *seen;
        *seen |= wanted;
        let cell = (wanted - self.taken).first().or_else(|| {
            let cell = wanted
                .iter()
                .find(|&cell| self.claim(self.owners[cell], seen))?;
            self.groups[self.owners[cell]].pair -= Cells::only(cell);
            Some(cell)
        });
        let Some(cell) = cell else { return false };
        self.owners[cell] = group;
        self.taken |= Cells::only(cell);
        self.groups[group].pair |= Cells::only(cell);
        true
    }
}
