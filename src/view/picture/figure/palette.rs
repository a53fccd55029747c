//! The colours of every format. Each only repeats what a shape or a sign says, so a photocopy loses nothing.

#[derive(Clone, Copy)]
pub(crate) struct Colour {
    /// As the style sheets and TeX know it.
    pub name: &'static str,
    pub light: &'static str,
    pub dark: &'static str,
}

/// Declares each colour by its name, its light shade and its dark one, and lists them in [`ALL`].
macro_rules! colours {
    ($($constant:ident = $name:literal, $light:literal, $dark:literal;)+) => {
        $(pub(crate) const $constant: Colour = Colour { name: $name, light: $light, dark: $dark };)+
        pub(crate) const ALL: &[Colour] = &[$($constant),+];
    };
}

colours! {
    PAPER = "paper", "#FFFFFF", "#14181F";
    INK = "ink", "#1D2735", "#E9EDF3";
    MUTED = "muted", "#5C6879", "#9FABBC";
    LINE = "line", "#8793A5", "#6B788C";
    GRID = "grid", "#C9D1DD", "#3B4555";
    WASH = "wash", "#EDF1F7", "#242C39";
    BEST = "best", "#0A7550", "#52D6A0";
    BEST_WASH = "bestwash", "#D9F4E6", "#143A2D";
    BOUND = "bound", "#94540A", "#F3BC5F";
    BOUND_WASH = "boundwash", "#FFF0CF", "#3D2F14";
    HIT = "hit", "#6B3FC4", "#BBA0FF";
    HIT_WASH = "hitwash", "#EEE7FF", "#2F2650";
    CUT = "cut", "#CC3128", "#FF8078";
    CROSS = "cross", "#1B5FC4", "#7DB4FF";
    NOUGHT = "nought", "#B8336F", "#FF90C0";
    // Behind the mark that was just made.
    LATEST = "latest", "#FFE98F", "#36445E";

    // Boards and discs keep the colours that their players know, in the dark too.
    RACK = "rack", "#2563C9", "#2157B3";
    FELT = "felt", "#2E9160", "#287F55";
    DARK_SQUARE = "darksquare", "#A9794E", "#966A44";
    LIGHT_SQUARE = "lightsquare", "#F2E1C1", "#D2BF9C";
    // On the squares that a piece left, jumped or landed on.
    TRAIL = "trail", "#74802B", "#6B7728";
    RED_DISC = "reddisc", "#D92B26", "#E5423B";
    YELLOW_DISC = "yellowdisc", "#FFD02E", "#FFD02E";
    BLACK_DISC = "blackdisc", "#16191E", "#0B0D10";
    WHITE_DISC = "whitedisc", "#FFFFFF", "#F4F5F7";
}
