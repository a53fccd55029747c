//! The colours of every format. Each only repeats what a shape or a sign says, so a photocopy loses nothing.

#[derive(Clone, Copy)]
pub(super) struct Colour {
    /// As the style sheets and TeX know it.
    pub name: &'static str,
    pub light: &'static str,
    pub dark: &'static str,
}

const fn colour(name: &'static str, light: &'static str, dark: &'static str) -> Colour {
    Colour { name, light, dark }
}

pub(super) const PAPER: Colour = colour("paper", "#FFFFFF", "#14181F");
pub(super) const INK: Colour = colour("ink", "#1D2735", "#E9EDF3");
pub(super) const MUTED: Colour = colour("muted", "#5C6879", "#9FABBC");
pub(super) const LINE: Colour = colour("line", "#8793A5", "#6B788C");
pub(super) const GRID: Colour = colour("grid", "#C9D1DD", "#3B4555");
pub(super) const WASH: Colour = colour("wash", "#EDF1F7", "#242C39");
pub(super) const BEST: Colour = colour("best", "#0A7550", "#52D6A0");
pub(super) const BEST_WASH: Colour = colour("bestwash", "#D9F4E6", "#143A2D");
pub(super) const BOUND: Colour = colour("bound", "#94540A", "#F3BC5F");
pub(super) const BOUND_WASH: Colour = colour("boundwash", "#FFF0CF", "#3D2F14");
pub(super) const HIT: Colour = colour("hit", "#6B3FC4", "#BBA0FF");
pub(super) const HIT_WASH: Colour = colour("hitwash", "#EEE7FF", "#2F2650");
pub(super) const CUT: Colour = colour("cut", "#CC3128", "#FF8078");
pub(super) const CROSS: Colour = colour("cross", "#1B5FC4", "#7DB4FF");
pub(super) const NOUGHT: Colour = colour("nought", "#B8336F", "#FF90C0");
/// Behind the mark that was just made.
pub(super) const LATEST: Colour = colour("latest", "#FFE98F", "#36445E");

// Boards and discs keep the colours that their players know, in the dark too.
pub(super) const RACK: Colour = colour("rack", "#2563C9", "#2157B3");
pub(super) const FELT: Colour = colour("felt", "#2E9160", "#287F55");
pub(super) const DARK_SQUARE: Colour = colour("darksquare", "#A9794E", "#966A44");
pub(super) const LIGHT_SQUARE: Colour = colour("lightsquare", "#F2E1C1", "#D2BF9C");
/// On the squares that a piece left, jumped or landed on.
pub(super) const TRAIL: Colour = colour("trail", "#74802B", "#6B7728");
pub(super) const RED_DISC: Colour = colour("reddisc", "#D92B26", "#E5423B");
pub(super) const YELLOW_DISC: Colour = colour("yellowdisc", "#FFD02E", "#FFD02E");
pub(super) const BLACK_DISC: Colour = colour("blackdisc", "#16191E", "#0B0D10");
pub(super) const WHITE_DISC: Colour = colour("whitedisc", "#FFFFFF", "#F4F5F7");

pub(super) const ALL: &[Colour] = &[
    PAPER,
    INK,
    MUTED,
    LINE,
    GRID,
    WASH,
    BEST,
    BEST_WASH,
    BOUND,
    BOUND_WASH,
    HIT,
    HIT_WASH,
    CUT,
    CROSS,
    NOUGHT,
    LATEST,
    RACK,
    FELT,
    DARK_SQUARE,
    LIGHT_SQUARE,
    TRAIL,
    RED_DISC,
    YELLOW_DISC,
    BLACK_DISC,
    WHITE_DISC,
];
