use crate::{Square, Variant};

const MAX_SQUARES: usize = Variant::Quantum.max_side().pow(2);

/// Union-find over the squares of a quantum board.
///
/// Nothing is ever split: a collapse takes a whole group, and its squares never reopen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Groups {
    parent: [u8; MAX_SQUARES],
    size: [u8; MAX_SQUARES],
}

impl Default for Groups {
    fn default() -> Self {
        Self { parent: std::array::from_fn(|square| square as u8), size: [1; MAX_SQUARES] }
    }
}

impl Groups {
    pub(super) fn connected(&self, a: Square, b: Square) -> bool {
        self.root(a) == self.root(b)
    }

    /// Joins the groups of two squares, and tells whether they were apart.
    pub(super) fn join(&mut self, a: Square, b: Square) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
            self.parent[small] = large as u8;
            self.size[large] += self.size[small];
        }
        a != b
    }

    fn root(&self, square: Square) -> usize {
        let mut node = square.index();
        while usize::from(self.parent[node]) != node {
            node = usize::from(self.parent[node]);
        }
        node
    }
}
