//! What the declarations of the settings are made of.

use crate::base::words::worded;
use crate::game::Numbering;
use crate::player::Player;
use crate::search::{Algorithm, Side};

worded! {
    /// The sides that the computer plays.
    pub(crate) enum Computer {
        O = "o",
        X = "x",
        Both = "both",
        None = "none",
    }
}

/// Every setting's value.
#[derive(Clone)]
pub(crate) struct SettingValues {
    pub player: Player,
    pub computer: Computer,
    pub first: Side,
    pub seed: u64,
    pub numbering: Numbering,
}

/// What help, completion, scripts and the schema know of a setting.
pub(crate) struct SettingInfo {
    pub summary: &'static str,
    pub example: &'static str,
    /// Values with what each means, for `help`.
    pub explained: &'static [(&'static str, &'static str)],
    /// The words that it takes.
    pub words: fn() -> Vec<&'static str>,
    /// What it takes besides those.
    pub takes: Takes,
    /// Other names that people try.
    pub aliases: &'static [&'static str],
    /// The searches in which it plays a part, unless it does in all.
    pub only_under: Option<fn(Algorithm) -> bool>,
    /// Whether it may follow the search in a player such as `minimax depth 2`.
    pub is_part_of_player: bool,
    /// If so, `show settings` lists it only once it is set.
    pub is_advanced: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    WordsOnly,
    WholeNumber {
        min: u64,
        max: u64,
    },
    /// 0 or more, with decimals.
    Number,
    /// The ends of a range.
    TwoNumbers,
    Formula,
}

impl SettingInfo {
    /// What a declaration gets for the fields that it leaves out.
    pub(super) const USUAL: Self = Self {
        summary: "",
        example: "",
        explained: &[],
        words: Vec::new,
        takes: Takes::WordsOnly,
        aliases: &[],
        only_under: None,
        is_part_of_player: false,
        is_advanced: false,
    };
}

impl SettingValues {
    /// The values that nobody has set, for a game that comes with this player.
    pub(crate) fn with_player(player: Player) -> Self {
        Self {
            player,
            computer: Computer::O,
            first: Side::X,
            seed: 0,
            numbering: Numbering::FromOne,
        }
    }
}

impl Computer {
    pub(crate) fn plays(self, side: Side) -> bool {
        matches!(
            (self, side),
            (Self::Both, _) | (Self::X, Side::X) | (Self::O, Side::O)
        )
    }
}

/// Declares the settings. Each has its variant and type, its name, its place in [`SettingValues`],
/// the parser of its value, and its [`SettingInfo`].
macro_rules! settings {
    ($(
        $variant:ident($type:ty) = $name:literal in $($place:ident).+ {
            parse: $parse:expr,
            $($field:ident: $value:expr,)+
        }
    )+) => {
        worded! {
            pub(crate) enum SettingName {
                $($variant = $name,)+
            }
        }

        /// A setting with a value.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Setting {
            $($variant($type),)+
        }

        impl SettingName {
            pub(crate) fn info(self) -> SettingInfo {
                match self {
                    $(Self::$variant => SettingInfo { $($field: $value,)+ ..SettingInfo::USUAL },)+
                }
            }

            pub(crate) fn value_in(self, values: &SettingValues) -> Setting {
                match self {
                    $(Self::$variant => Setting::$variant(Clone::clone(&values.$($place).+)),)+
                }
            }

            /// Reads a value of this setting.
            pub(super) fn parse(self, input: &str) -> Parsed<'_, Setting> {
                match self {
                    $(Self::$variant => $parse.map(Setting::$variant).parse(input),)+
                }
            }
        }

        impl Setting {
            pub(crate) fn name(&self) -> SettingName {
                match self {
                    $(Self::$variant(_) => SettingName::$variant,)+
                }
            }

            pub(crate) fn store_in(&self, values: &mut SettingValues) {
                match self.clone() {
                    $(Self::$variant(value) => values.$($place).+ = value,)+
                }
            }
        }

        /// The value alone, as it is typed.
        impl std::fmt::Display for Setting {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant(value) => out.pad(&value.to_string().to_lowercase()),)+
                }
            }
        }
    };
}
pub(super) use settings;
