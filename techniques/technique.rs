//! What a technique declares about itself. Other code asks these, and never compares names or ratings.

/// A technique's identity and properties. Its name and sentences are in the message files.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Technique {
    pub id: &'static str,
    pub family: Family,
    pub stage: Stage,
    pub extent: Extent,
}

/// Techniques that share an idea. `--allow` takes a family's id for all its members.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Singles,
    LockedCandidates,
    Subsets,
    Direct,
    Restrictions,
    Moves,
    Signs,
    Marks,
    Fillings,
    Sums,
    Lines,
    Leftovers,
    Fish,
    FinnedFish,
    Wings,
    SingleDigit,
    Colouring,
    Uniqueness,
    Exclusion,
    AlmostLockedSets,
    Exotic,
    Chains,
    Cycles,
    ForcingChains,
    Trial,
    Contradiction,
}

/// What a technique asks of a person, least first. The time that its search takes rises likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// A digit that can be placed on sight.
    Single,
    /// Read from the digits, signs and marks, with no pencil marks.
    Scan,
    /// A shape in the pencil marks, which is quick to search for.
    Pattern,
    /// Several sets of cells at once.
    Sets,
    /// One line of inferences.
    Chain,
    /// Several lines, or one digit followed to a contradiction.
    Forcing,
    /// A supposition whose consequences combine.
    Trial,
}

/// How large a step of this name can be, in cell and place facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    /// No more than this many, and no constraint.
    Facts(usize),
    /// No more than this many houses' worth, with any constraints.
    Houses(usize),
    /// As many as its links or its inner reasoning account for.
    Shown,
    /// Any number: it looks at the whole grid.
    Grid,
}

impl Family {
    pub fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::LockedCandidates => "locked-candidates",
            Self::Subsets => "subsets",
            Self::Direct => "direct",
            Self::Restrictions => "restrictions",
            Self::Moves => "moves",
            Self::Signs => "signs",
            Self::Marks => "marks",
            Self::Fillings => "fillings",
            Self::Sums => "sums",
            Self::Lines => "lines",
            Self::Leftovers => "leftovers",
            Self::Fish => "fish",
            Self::FinnedFish => "finned-fish",
            Self::Wings => "wings",
            Self::SingleDigit => "single-digit",
            Self::Colouring => "colouring",
            Self::Uniqueness => "uniqueness",
            Self::Exclusion => "exclusion",
            Self::AlmostLockedSets => "almost-locked-sets",
            Self::Exotic => "exotic",
            Self::Chains => "chains",
            Self::Cycles => "cycles",
            Self::ForcingChains => "forcing-chains",
            Self::Trial => "trial",
            Self::Contradiction => "contradiction",
        }
    }

    /// The stage and extent of its members, unless one declares its own.
    const fn usual(self) -> (Stage, Extent) {
        match self {
            Self::Singles => (Stage::Single, Extent::Facts(1)),
            Self::LockedCandidates | Self::Moves => (Stage::Scan, Extent::Facts(1)),
            Self::Direct => (Stage::Scan, Extent::Facts(4)),
            Self::Restrictions | Self::Signs | Self::Marks | Self::Sums | Self::Lines => {
                (Stage::Scan, Extent::Houses(1))
            }
            Self::Contradiction => (Stage::Scan, Extent::Grid),
            Self::Subsets | Self::Fish | Self::FinnedFish => (Stage::Pattern, Extent::Facts(4)),
            Self::Wings => (Stage::Pattern, Extent::Facts(3)),
            Self::SingleDigit => (Stage::Pattern, Extent::Facts(2)),
            Self::Fillings | Self::Leftovers => (Stage::Pattern, Extent::Houses(1)),
            Self::Colouring => (Stage::Pattern, Extent::Shown),
            Self::Uniqueness => (Stage::Pattern, Extent::Houses(4)),
            Self::Exclusion | Self::AlmostLockedSets => (Stage::Sets, Extent::Houses(2)),
            Self::Exotic => (Stage::Sets, Extent::Houses(4)),
            Self::Chains | Self::Cycles => (Stage::Chain, Extent::Shown),
            Self::ForcingChains => (Stage::Forcing, Extent::Shown),
            Self::Trial => (Stage::Trial, Extent::Shown),
        }
    }
}

impl Technique {
    pub const fn new(id: &'static str, family: Family) -> Self {
        let (stage, extent) = family.usual();
        Self { id, family, stage, extent }
    }

    pub const fn at(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    pub const fn of(self, extent: Extent) -> Self {
        Self { extent, ..self }
    }

    /// Whether it holds only for a puzzle with exactly one solution.
    pub fn assumes_unique(&self) -> bool {
        self.family == Family::Uniqueness
    }

    /// Singles, locked candidates and subsets are the basics. Any other step is advanced.
    pub fn is_basic(&self) -> bool {
        matches!(self.family, Family::Singles | Family::LockedCandidates | Family::Subsets)
    }

    /// Whether a solver takes it in stride: a basic step, or plain reading of the puzzle's own clues.
    pub fn is_routine(&self) -> bool {
        self.is_basic() || self.stage <= Stage::Scan
    }

    /// Whether it is of no use without a technique that is tried after it: crossing out places
    /// nothing, and a cage comes down to its last cell only by singles.
    pub fn relies_on(&self, later: &Self) -> bool {
        let is_tried_early = self.family == Family::Sums && self.stage == Stage::Single;
        (self.family == Family::Restrictions || is_tried_early) && later.family == Family::Singles
    }

    /// Whether it is about the signs, marks and sums themselves.
    pub fn reads_clues(&self) -> bool {
        matches!(self.family, Family::Signs | Family::Marks | Family::Fillings | Family::Sums | Family::Lines)
    }

    pub fn needs_pencil_marks(&self) -> bool {
        self.stage >= Stage::Pattern
    }

    /// Whether it finds a digit by adding and subtracting alone.
    pub fn is_arithmetic(&self) -> bool {
        use super::sums::{forty_five, last_cell};
        [&last_cell::LAST_CELL, &forty_five::ONE_HOUSE, &forty_five::HOUSES].contains(&self)
    }

    /// Whether its search is quick enough to run hundreds of times for one puzzle.
    pub fn is_quick(&self) -> bool {
        self.stage <= Stage::Pattern && !matches!(self.family, Family::Uniqueness | Family::Fillings)
    }

    /// Whether this id or family names the technique.
    pub fn is_named(&self, name: &str) -> bool {
        self.id == name || self.family.id() == name
    }
}
