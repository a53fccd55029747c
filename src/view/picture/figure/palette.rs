//! The colours of every format. Each only repeats what a shape or a sign says, so a photocopy loses nothing.

#[derive(Clone, Copy)]
pub(crate) struct Colour {
    /// As the style sheets and TeX know it.
    pub name: &'static str,
    pub light: &'static str,
    pub dark: &'static str,
}

const fn colour(name: &'static str, light: &'static str, dark: &'static str) -> Colour {
    Colour { name, light, dark }
}

pub(crate) const PAPER: Colour = colour("paper", "#FFFFFF", "#14181F");
pub(crate) const INK: Colour = colour("ink", "#1D2735", "#E9EDF3");
pub(crate) const MUTED: Colour = colour("muted", "#5C6879", "#9FABBC");
pub(crate) const LINE: Colour = colour("line", "#8793A5", "#6B788C");
pub(crate) const GRID: Colour = colour("grid", "#C9D1DD", "#3B4555");
pub(crate) const WASH: Colour = colour("wash", "#EDF1F7", "#242C39");
pub(crate) const BEST: Colour = colour("best", "#0A7550", "#52D6A0");
pub(crate) const BEST_WASH: Colour = colour("bestwash", "#D9F4E6", "#143A2D");
pub(crate) const BOUND: Colour = colour("bound", "#94540A", "#F3BC5F");
pub(crate) const BOUND_WASH: Colour = colour("boundwash", "#FFF0CF", "#3D2F14");
pub(crate) const HIT: Colour = colour("hit", "#6B3FC4", "#BBA0FF");
pub(crate) const HIT_WASH: Colour = colour("hitwash", "#EEE7FF", "#2F2650");
pub(crate) const CUT: Colour = colour("cut", "#CC3128", "#FF8078");
pub(crate) const CROSS: Colour = colour("cross", "#1B5FC4", "#7DB4FF");
pub(crate) const NOUGHT: Colour = colour("nought", "#B8336F", "#FF90C0");
/// Behind the mark that was just made.
pub(crate) const LATEST: Colour = colour("latest", "#FFE98F", "#36445E");

// Boards and discs keep the colours that their players know, in the dark too.
pub(crate) const RACK: Colour = colour("rack", "#2563C9", "#2157B3");
pub(crate) const FELT: Colour = colour("felt", "#2E9160", "#287F55");
pub(crate) const DARK_SQUARE: Colour = colour("darksquare", "#A9794E", "#966A44");
pub(crate) const LIGHT_SQUARE: Colour = colour("lightsquare", "#F2E1C1", "#D2BF9C");
/// On the squares that a piece left, jumped or landed on.
pub(crate) const TRAIL: Colour = colour("trail", "#74802B", "#6B7728");
pub(crate) const RED_DISC: Colour = colour("reddisc", "#D92B26", "#E5423B");
pub(crate) const YELLOW_DISC: Colour = colour("yellowdisc", "#FFD02E", "#FFD02E");
pub(crate) const BLACK_DISC: Colour = colour("blackdisc", "#16191E", "#0B0D10");
pub(crate) const WHITE_DISC: Colour = colour("whitedisc", "#FFFFFF", "#F4F5F7");

pub(crate) const ALL: &[Colour] = &[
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
